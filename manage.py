#!/usr/bin/env python
from rezzy.cli import main

if __name__ == "__main__":
    main()
