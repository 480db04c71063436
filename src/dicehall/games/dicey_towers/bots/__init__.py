"""The `basic` players of Dicey Towers, alone and as teammates."""
