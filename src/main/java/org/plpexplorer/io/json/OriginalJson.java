package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Original;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;

/** What a table's file had, as JSON. Only what differs from the table is written, so an edit does not double a project. */
final class OriginalJson {
    private OriginalJson() {}

    static void write(Original original, Table now, ObjectNode source) {
        if (original.equals(Original.NONE)) {
            return;
        }
        RowMap rows = original.rows();
        ObjectNode json =
                source.putObject("original").putPOJO("added", rows.added()).putPOJO("deleted", rows.gone());
        if (!original.deletedColumns().isEmpty()) {
            json.putPOJO("deletedColumns", original.deletedColumns());
        }
        for (Column column : now.columns()) {
            Column then = original.column(column);
            int[] differing = original.differing(column).toArray();
            if (differing.length > 0) {
                json.withArrayProperty("columns")
                        .addObject()
                        .put("name", column.name())
                        .putPOJO("rows", differing)
                        .putPOJO(
                                "cells",
                                Arrays.stream(differing).mapToObj(then::text).toList());
            }
        }
    }

    static Original read(Field field, Table now) {
        BitSet added = new BitSet();
        Arrays.stream(field.get("added").allBetween(0, now.rows() - 1)).forEach(added::set);
        int size = now.rows() - added.cardinality() + field.list("deleted").size();
        BitSet deleted = new BitSet();
        Arrays.stream(field.get("deleted").allBetween(0, size - 1)).forEach(deleted::set);
        int[] was = new int[now.rows()];
        int last = -1;
        for (int row = 0; row < was.length; row++) {
            last = added.get(row) ? last : deleted.nextClearBit(last + 1);
            was[row] = added.get(row) ? RowMap.NONE : last;
        }
        RowMap rows = new RowMap(size, was);
        List<Column> columns = new ArrayList<>(
                now.select(IntStream.range(0, size).map(rows::now).toArray()).columns());
        for (Field column : field.list("columns")) {
            int index = now.indexOf(column.get("name").text());
            int[] differing = column.get("rows").allBetween(0, size - 1);
            List<String> texts = column.get("cells").texts();
            if (index < 0 || texts.size() != differing.length) {
                throw column.problem("It must name a column of the table, and have a cell for each of its rows.");
            }
            String[] cells = new String[size];
            Arrays.setAll(cells, columns.get(index)::text);
            IntStream.range(0, differing.length).forEach(i -> cells[differing[i]] = texts.get(i));
            columns.set(index, Column.of(columns.get(index).name(), Arrays.asList(cells)));
        }
        return new Original(
                new Table(columns),
                rows,
                field.find("deletedColumns").map(Field::texts).orElse(List.of()));
    }
}
