"""Lets `python -m dicehall` stand for the `dicehall` command."""

if __name__ == "__main__":
    from dicehall.cli import main

    main()
