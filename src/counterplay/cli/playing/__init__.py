"""What `counterplay play` runs: menus and keys, or JSON lines, and saving after every answer."""
