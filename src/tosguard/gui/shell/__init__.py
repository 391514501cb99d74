"""The window around every page: its header, menus, start page and status bar."""
