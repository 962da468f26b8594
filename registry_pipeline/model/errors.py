"""Errors that reach a user. Each says what went wrong and what to do about it."""


class RegistryError(Exception):
    """The product could not do what was asked. The command line exits with 1."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()


class InputError(RegistryError):
    """The request or its input is at fault. The command line exits with 2."""


class UnreadableFileError(RegistryError):
    """One file cannot be read. It is listed with this message, and the review goes on."""
