package org.plpexplorer.model;

/** Something the user gave or asked for cannot be used. The message is theirs to read: the cause, then the remedy. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Remedy remedy;

    public BadInputException(String message) {
        this(message, Remedy.NONE);
    }

    public BadInputException(String message, Remedy remedy) {
        super(message);
        this.remedy = remedy;
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
        this.remedy = Remedy.NONE;
    }

    public Remedy remedy() {
        return remedy;
    }
}
