package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;

/** Figures and tables as JSON. */
final class FigureJson {
    private FigureJson() {}

    static void write(Figure figure, ObjectNode json) {
        json.put("title", figure.title()).put("subtitle", figure.subtitle());
        json.putObject("x").put("name", figure.x().name()).put("log", figure.x().log());
        json.putObject("y").put("name", figure.y().name()).put("log", figure.y().log());
        for (Figure.Series series : figure.series()) {
            ObjectNode curve = json.withArrayProperty("series").addObject().put("name", series.name());
            if (series.look() != Figure.Series.BY_PLACE) {
                curve.put("look", series.look());
            }
            ArrayNode points = curve.putArray("points");
            series.points().forEach(point -> addNumbers(points, point.x(), point.mean(), point.low(), point.high()));
        }
        for (Figure.Level level : figure.levels()) {
            if (Double.isFinite(level.value())) {
                json.withArrayProperty("levels")
                        .addObject()
                        .put("name", level.name())
                        .put("value", level.value())
                        .put("series", level.look());
            }
        }
    }

    static Figure figure(Field field) {
        List<Figure.Series> series = field.list("series").stream()
                .map(curve -> new Figure.Series(
                        curve.get("name").text(),
                        curve.list("points").stream()
                                .map(point -> numbers(point, 4))
                                .map(n -> new Figure.Point(n[0], n[1], n[2], n[3]))
                                .toList(),
                        curve.find("look")
                                .map(look -> look.between(0, Integer.MAX_VALUE))
                                .orElse(Figure.Series.BY_PLACE)))
                .toList();
        List<Figure.Level> levels = field.list("levels").stream()
                .map(level -> new Figure.Level(
                        level.get("name").text(),
                        level.get("value").number(),
                        level.get("series").between(Figure.Level.OWN, Integer.MAX_VALUE)))
                .toList();
        return new Figure(
                field.get("title").text(),
                field.get("subtitle").text(),
                axis(field.get("x")),
                axis(field.get("y")),
                series,
                levels);
    }

    private static Figure.Axis axis(Field field) {
        return new Figure.Axis(field.get("name").text(), field.get("log").truth());
    }

    static void write(TextTable table, ObjectNode json) {
        json.put("title", table.title()).put("note", table.note());
        table.headings().forEach(json.putArray("headings")::add);
        ArrayNode rows = json.putArray("rows");
        table.rows().forEach(row -> row.forEach(rows.addArray()::add));
    }

    static TextTable table(Field field) {
        return field.building(() -> new TextTable(
                field.get("title").text(),
                field.get("note").text(),
                field.get("headings").texts(),
                field.list("rows").stream().map(Field::texts).toList()));
    }

    /** Adds a list of numbers, in which null stands for what was not measured. */
    static ArrayNode addNumbers(ArrayNode lists, double... numbers) {
        ArrayNode list = lists.addArray();
        for (double number : numbers) {
            if (number == (int) number) {
                list.add((int) number);
            } else {
                list.add(Double.isFinite(number) ? Double.valueOf(number) : null);
            }
        }
        return list;
    }

    static double[] numbers(Field field, int count) {
        double[] numbers = field.list().stream()
                .mapToDouble(item -> item.json().isNull() ? Double.NaN : item.number())
                .toArray();
        if (numbers.length != count) {
            throw field.problem("This must be a list of " + count + " numbers.");
        }
        return numbers;
    }
}
