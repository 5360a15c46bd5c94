"""How this installation was built."""

from counterplay.engine import steps


def is_compiled() -> bool:
    """True if this installation was built with a C compiler. It only makes things faster."""
    return not steps.__file__.endswith((".py", ".pyc"))
