"""Cards as data: their vocabulary (M46), how it is read, and how it is put into English."""
