package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** A piece of JSON that knows where it is, so that whatever is wrong with it can be said exactly. */
public final class Field {
    private final JsonNode json;
    private final @Nullable Field parent;
    private final String key;

    private Field(JsonNode json, @Nullable Field parent, String key) {
        this.json = json;
        this.parent = parent;
        this.key = key;
    }

    public static Field root(JsonNode json) {
        return new Field(json, null, "");
    }

    public JsonNode json() {
        return json;
    }

    boolean has(String name) {
        return json.hasNonNull(name);
    }

    public Field get(String name) {
        if (!has(name)) {
            throw problem(json.isObject() ? "\"" + name + "\" is missing." : "This must be an object in braces.");
        }
        return new Field(json.get(name), this, name);
    }

    public Optional<Field> find(String name) {
        return has(name) ? Optional.of(get(name)) : Optional.empty();
    }

    /** This object, which may have no other keys: a misspelt one would silently lose what it holds. */
    public Field only(String... names) {
        for (String name : entries().keySet()) {
            if (!Arrays.asList(names).contains(name)) {
                throw problem(
                        "\"%s\" has no meaning here. The keys are %s.".formatted(name, Words.list(List.of(names))));
            }
        }
        return this;
    }

    List<Field> list() {
        expect(json.isArray(), "a list in square brackets");
        // A view, because a list may have millions of items, each of which is needed only for a moment.
        return new AbstractList<>() {
            @Override
            public Field get(int index) {
                return new Field(json.get(Objects.checkIndex(index, size())), Field.this, String.valueOf(index + 1));
            }

            @Override
            public int size() {
                return json.size();
            }
        };
    }

    /** The items of a list that may be left out. */
    List<Field> list(String name) {
        return find(name).map(Field::list).orElse(List.of());
    }

    Map<String, Field> entries() {
        expect(json.isObject(), "an object in braces");
        Map<String, Field> entries = new LinkedHashMap<>();
        json.properties()
                .forEach(entry -> entries.put(entry.getKey(), new Field(entry.getValue(), this, entry.getKey())));
        return entries;
    }

    /** The entries of an object that may be left out. */
    Map<String, Field> entries(String name) {
        return find(name).map(Field::entries).orElse(Map.of());
    }

    public String text() {
        expect(json.isTextual(), "text in quotes");
        return json.textValue();
    }

    public List<String> texts() {
        return list().stream().map(Field::text).toList();
    }

    double number() {
        expect(json.isNumber() && Double.isFinite(json.doubleValue()), "a number");
        return json.doubleValue();
    }

    long whole() {
        expect(json.isIntegralNumber() && json.canConvertToLong(), "a whole number");
        return json.longValue();
    }

    /** A whole number within bounds, both included. */
    public int between(int least, int most) {
        if (whole() < least || whole() > most) {
            throw problem("This must be from " + least + " to " + most + ".");
        }
        return json.intValue();
    }

    /** A list of whole numbers within bounds. */
    int[] allBetween(int least, int most) {
        expect(json.isArray(), "a list in square brackets");
        int[] numbers = new int[json.size()];
        Arrays.setAll(numbers, i -> new Field(json.get(i), this, "an item").between(least, most));
        return numbers;
    }

    boolean truth() {
        expect(json.isBoolean(), "true or false");
        return json.booleanValue();
    }

    /** The one of some choices whose word this is. */
    <T> T oneOf(T[] choices, Function<T, String> word) {
        List<String> words = Arrays.stream(choices).map(word).toList();
        expect(words.contains(text()), "one of " + String.join(", ", words));
        return choices[words.indexOf(text())];
    }

    /** The constant whose name this is, in lower case. */
    public <E extends Enum<E>> E constant(Class<E> type) {
        return oneOf(type.getEnumConstants(), Field::word);
    }

    /** How a constant is written. */
    public static String word(Enum<?> constant) {
        return Words.key(constant.name());
    }

    /** Builds a value from this field, adding the place to the value's own objections. */
    <T> T building(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (BadInputException objection) {
            throw String.valueOf(objection.getMessage()).startsWith("At ")
                    ? objection
                    : problem(String.valueOf(objection.getMessage()));
        }
    }

    BadInputException problem(String message) {
        Deque<String> keys = new ArrayDeque<>();
        for (Field field = this; field.parent != null; field = field.parent) {
            keys.addFirst(field.key);
        }
        return new BadInputException("At " + (keys.isEmpty() ? "the top" : String.join(" / ", keys)) + ": " + message);
    }

    private void expect(boolean met, String what) {
        if (!met) {
            throw problem("This must be " + what + ".");
        }
    }
}
