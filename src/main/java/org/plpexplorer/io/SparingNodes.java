package org.plpexplorer.io;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * Makes the nodes of one file. Equal texts and numbers share a node, so a table costs no more than it did when it was
 * saved; and a file that cannot fit is refused while there is still memory to say so.
 */
final class SparingNodes extends JsonNodeFactory {
    private static final long serialVersionUID = 1;
    private static final int SHARED = 1 << 16;

    // About what each takes, in bytes.
    private static final int PLACE = 8;
    private static final int NUMBER = 24;
    private static final int TEXT = 56;
    private static final int CONTAINER = 160;

    private final transient TextNode[] texts = new TextNode[SHARED];
    private final transient NumericNode[] wholes = new NumericNode[SHARED];
    private final transient NumericNode[] fractions = new NumericNode[SHARED];
    private final long memory;
    private long used;

    /** @param memory the bytes of the heap, part of which is left for what is made from the nodes */
    SparingNodes(long memory) {
        this.memory = memory;
    }

    private <T> T spend(long bytes, T node) {
        used += PLACE + bytes;
        if (used > 0.6 * (double) memory) {
            throw new BadInputException("It is too large for the %s MB of memory that the program may use."
                    .formatted(Words.number((double) (memory >> 20))));
        }
        return node;
    }

    private static int slot(int hash) {
        return (hash ^ (hash >>> 16)) & (SHARED - 1);
    }

    @Override
    public TextNode textNode(String text) {
        int slot = slot(text.hashCode());
        if (texts[slot] != null && texts[slot].textValue().equals(text)) {
            return spend(0, texts[slot]);
        }
        texts[slot] = super.textNode(text);
        return spend(TEXT + (long) text.length(), texts[slot]);
    }

    @Override
    public NumericNode numberNode(int number) {
        int slot = slot(number);
        if (wholes[slot] != null && wholes[slot].intValue() == number) {
            return spend(0, wholes[slot]);
        }
        wholes[slot] = super.numberNode(number);
        return spend(NUMBER, wholes[slot]);
    }

    @Override
    public NumericNode numberNode(double number) {
        int slot = slot(Double.hashCode(number));
        if (fractions[slot] != null && Double.compare(fractions[slot].doubleValue(), number) == 0) {
            return spend(0, fractions[slot]);
        }
        fractions[slot] = super.numberNode(number);
        return spend(NUMBER, fractions[slot]);
    }

    @Override
    public NumericNode numberNode(long number) {
        return spend(NUMBER, super.numberNode(number));
    }

    @Override
    public BooleanNode booleanNode(boolean truth) {
        return spend(0, super.booleanNode(truth));
    }

    @Override
    public NullNode nullNode() {
        return spend(0, super.nullNode());
    }

    @Override
    public ArrayNode arrayNode() {
        return spend(CONTAINER / 2, super.arrayNode());
    }

    @Override
    public ObjectNode objectNode() {
        return spend(CONTAINER, super.objectNode());
    }
}
