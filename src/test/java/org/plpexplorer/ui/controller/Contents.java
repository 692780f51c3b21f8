package org.plpexplorer.ui.controller;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Column;

/**
 * All that a project holds, as text. It is read from the objects' fields and owes nothing to the file format, so a field
 * that is added and not saved shows up as a difference.
 */
record Contents(List<String> items) {
    /** Fields that only speed things up. So do volatile ones, and those of the types that are read through their methods. */
    private static final Set<String> CACHES = Set.of("hash", "lookup");

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = Arrays.stream(type.getDeclaredFields())
                    .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.VOLATILE)) == 0
                            && !CACHES.contains(field.getName()))
                    .toList();
            fields.forEach(field -> field.setAccessible(true));
            return fields;
        }
    };

    static Contents of(Project project) {
        return new Contents(project.items().stream().map(Contents::text).toList());
    }

    /** Fails with the first place where the two differ. */
    void mustEqual(Contents expected, String why) {
        if (equals(expected)) {
            return;
        }
        String one = String.join("\n", items);
        String other = String.join("\n", expected.items);
        int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        throw new AssertionError("%s%nfound    %s%nexpected %s".formatted(why, around(one, at), around(other, at)));
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - 160), Math.min(text.length(), at + 120));
    }

    private static String text(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.toString();
    }

    private static void write(Object value, StringBuilder out) {
        if (value instanceof Column column) {
            write(List.of(column.name(), column.spelling()), out);
            write(IntStream.range(0, column.size()).mapToObj(column::text).toList(), out);
        } else if (value instanceof Domain domain) {
            write(domain.attributes(), out);
        } else if (value instanceof Outcomes rows) {
            write(rows.domain(), out);
            write(IntStream.range(0, rows.size()).mapToObj(rows::get).toList(), out);
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), out);
        } else if (value instanceof Map<?, ?> map) {
            out.append(map.entrySet().stream()
                    .map(entry -> text(entry.getKey()) + "=" + text(entry.getValue()))
                    .sorted()
                    .toList());
        } else if (value instanceof Set<?> set) {
            out.append(set.stream().map(Contents::text).sorted().toList());
        } else if (value instanceof Collection<?> list) {
            write(list.toArray(), out);
        } else if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                write(Array.get(value, i), out);
                out.append(',');
            }
            out.append(']');
        } else if (value == null
                || value instanceof Enum
                || value.getClass().getName().startsWith("java.")) {
            out.append(value);
        } else {
            writeFields(value, out);
        }
    }

    private static void writeFields(Object value, StringBuilder out) {
        out.append(value.getClass().getSimpleName()).append('(');
        for (Field field : FIELDS.get(value.getClass())) {
            try {
                write(field.get(value), out.append(' ').append(field.getName()).append('='));
            } catch (IllegalAccessException impossible) {
                throw new LinkageError(field.toString(), impossible);
            }
        }
        out.append(')');
    }
}
