package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;

/** A dataset's table as JSON: its cells as text, what each column is for, and what the last update changed. */
final class SourceJson {
    private SourceJson() {}

    static void write(Source source, ObjectNode json) {
        json.putPOJO("roles", source.roles().stream().map(Field::word).toList());
        json.putPOJO("labels", source.labels()).putPOJO("notes", source.notes());
        write(source.table(), json);
        OriginalJson.write(source.original(), source.table(), json);
        LastUpdate update = source.update();
        if (!update.isEmpty()) {
            write(
                    update.before(),
                    json.putObject("update")
                            .put("file", update.file())
                            .putPOJO("added", update.added())
                            .putPOJO("rows", update.rows()));
        }
    }

    static void write(Table table, ObjectNode json) {
        ArrayNode columns = json.putArray("columns");
        for (Column column : table.columns()) {
            // A view, so that the cells become strings only one at a time as they are written.
            List<String> cells = new AbstractList<>() {
                @Override
                public String get(int row) {
                    return column.text(row);
                }

                @Override
                public int size() {
                    return column.size();
                }
            };
            Spelling spelling = column.spelling();
            AttributeJson.write(
                            spelling,
                            columns.addObject().put("name", column.name()).put("numeric", spelling.numeric()))
                    .putPOJO("cells", cells);
        }
    }

    static Source read(Field field) {
        Table table = readTable(field);
        List<String> notes = field.get("notes").texts();
        List<Role> roles = field.has("roles")
                ? field.list("roles").stream()
                        .map(role -> role.constant(Role.class))
                        .toList()
                : rolesOfVersion1(field, table, notes);
        if (roles.size() != table.columns().size()) {
            throw field.problem("There must be a role for each column.");
        }
        Source source = new Source(
                table,
                roles,
                field.get("labels").texts(),
                notes,
                field.find("update")
                        .map(update -> readUpdate(update, table.rows()))
                        .orElse(LastUpdate.NONE));
        return field.find("original")
                .map(original -> source.withOriginal(OriginalJson.read(original, table)))
                .orElse(source);
    }

    /** Version 1 tells of the columns of groups and people only in its notes. */
    private static List<Role> rolesOfVersion1(Field field, Table table, List<String> notes) {
        int last = table.columns().size() - 1;
        int name = field.get("nameColumn").between(Source.NO_COLUMN, last);
        int label = field.get("labelColumn").between(Source.NO_COLUMN, last);
        return IntStream.rangeClosed(0, last)
                .mapToObj(column -> {
                    String heading = table.columns().get(column).name();
                    if (column == name || column == label) {
                        return column == name ? Role.NAME : Role.LABEL;
                    }
                    if (notes.contains("Rows are compared only with rows of the same " + heading + ".")) {
                        return Role.GROUP;
                    }
                    return notes.contains(
                                    "Each " + heading + " is one person, whose rows are compared only with each other.")
                            ? Role.PERSON
                            : Role.IGNORED;
                })
                .toList();
    }

    private static LastUpdate readUpdate(Field field, int size) {
        Table before = readTable(field);
        int[] rows = field.get("rows").allBetween(RowMap.NONE, size - 1);
        if (before.rows() != rows.length) {
            throw field.problem("A column must have a cell for each of the rows.");
        }
        return new LastUpdate(
                field.get("file").text(),
                before,
                Arrays.stream(rows).boxed().toList(),
                Arrays.stream(field.get("added").allBetween(0, size - 1))
                        .boxed()
                        .toList());
    }

    static Table readTable(Field field) {
        List<Column> columns = new ArrayList<>();
        for (Field column : field.list("columns")) {
            Column cells =
                    Column.of(column.get("name").text(), column.get("cells").texts());
            if (!columns.isEmpty() && cells.size() != columns.get(0).size()) {
                throw column.problem("A column must have a cell for each outcome.");
            }
            Spelling stored =
                    AttributeJson.spelling(column, column.get("numeric").truth());
            // Version 1 did not keep the sign of a currency or of percentages.
            columns.add(cells.spelled(
                    column.has("sign") || !stored.numeric()
                            ? stored
                            : new Spelling(
                                    stored.notation(),
                                    stored.unit(),
                                    cells.spelling().sign(),
                                    true,
                                    "")));
        }
        return new Table(columns);
    }
}
