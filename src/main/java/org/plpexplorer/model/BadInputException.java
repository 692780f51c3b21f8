package org.plpexplorer.model;

/** Something the user gave or asked for cannot be used. The message is theirs to read: the cause, then the remedy. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
