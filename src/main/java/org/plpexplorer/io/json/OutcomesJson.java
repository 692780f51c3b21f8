package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Table;

/** What a dataset's rows have in each attribute. Values are stored by number, and numbers are read from the table's cells. */
final class OutcomesJson {
    private OutcomesJson() {}

    static void write(Dataset dataset, ArrayNode outcomes) {
        for (int a = 0; a < dataset.domain().size(); a++) {
            Attribute attribute = dataset.domain().get(a);
            boolean inTable = dataset.source().table().indexOf(attribute.name()) >= 0;
            if (!attribute.isNumeric()) {
                outcomes.addPOJO(dataset.outcomes().copyOfValues(a));
            } else {
                ObjectNode column = outcomes.addObject();
                if (attribute.size() > 0) {
                    column.putPOJO("values", dataset.outcomes().copyOfValues(a));
                }
                if (!inTable) {
                    column.putPOJO(
                            "numbers",
                            Arrays.stream(dataset.outcomes().copyOfNumbers(a))
                                    .mapToObj(number -> Double.isNaN(number) ? null : number)
                                    .toList());
                }
            }
        }
    }

    /**
     * The attributes. Those that version 1 stored as ranges become numbers, with the format of their cells. Their cuts
     * bind the learners only if the user chose them, which shows in that they are not the automatic ones.
     */
    static Domain domain(Field list, Table table) {
        List<Field> fields = list.list();
        Domain stored = DomainJson.read(list).domain();
        return new Domain(IntStream.range(0, stored.size())
                .mapToObj(a -> {
                    Attribute attribute = stored.get(a);
                    int column = table.indexOf(attribute.name());
                    if (!fields.get(a).has("cuts")
                            || !attribute.isNumeric()
                            || column < 0
                            || !table.columns().get(column).isNumeric()) {
                        return attribute;
                    }
                    Quantity ranges = attribute.numbers();
                    Column own = table.columns().get(column);
                    Column cells = ranges.spelling().unit().isEmpty()
                                    || ranges.spelling()
                                            .unit()
                                            .equals(own.spelling().unit())
                            ? own
                            : own.readAs(ranges.spelling());
                    boolean usual = ranges.cuts().equals(new Profile(cells, List.of()).evenCuts(Ranges.USUAL));
                    return new Attribute(
                            attribute.name(),
                            attribute.values(),
                            attribute.aliases(),
                            Quantity.of(
                                    cells,
                                    ranges.cuts(),
                                    ranges.names(),
                                    usual ? Quantity.Binding.NONE : Quantity.Binding.CUTS));
                })
                .toList());
    }

    static Outcomes read(Field field, Domain domain, Table table) {
        List<Field> lists = field.list();
        if (lists.size() != domain.size()) {
            throw field.problem("There must be one list for each attribute, all of one length.");
        }
        List<Outcomes> columns = new ArrayList<>();
        for (int a = 0; a < domain.size(); a++) {
            Outcomes alone = readOne(
                    lists.get(a),
                    Domain.of(domain.get(a)),
                    table.indexOf(domain.get(a).name()) >= 0 ? table : Table.EMPTY);
            columns.add(alone);
            if (alone.size() != columns.get(0).size() || (!table.columns().isEmpty() && alone.size() != table.rows())) {
                throw field.problem("There must be one list for each attribute, all of one length.");
            }
        }
        return Outcomes.joined(domain, columns);
    }

    private static Outcomes readOne(Field field, Domain alone, Table table) {
        Attribute attribute = alone.get(0);
        if (!attribute.isNumeric()) {
            return new Outcomes(alone, new short[][] {shorts(field.allBetween(Attribute.UNSEEN, attribute.size() - 1))
            });
        }
        Outcomes read = !table.columns().isEmpty()
                ? CellReader.outcomes(attribute.name(), table, alone)
                : Outcomes.of(
                        alone,
                        field.json().isArray()
                                ? Arrays.stream(field.allBetween(
                                                0, alone.question(0).size() - 1))
                                        .mapToObj(alone::typical)
                                        .toList()
                                : field.get("numbers").list().stream()
                                        .map(number -> Outcome.of(Attribute.UNSEEN)
                                                .withNumber(0, number.json().isNull() ? Double.NaN : number.number()))
                                        .toList());
        short[] values = field.find("values")
                .map(list -> shorts(list.allBetween(Attribute.UNSEEN, attribute.size() - 1)))
                .orElse(read.copyOfValues(0));
        if (values.length != read.size()) {
            throw field.problem("There must be a value for each row.");
        }
        return read.with(0, values, read.copyOfNumbers(0));
    }

    private static short[] shorts(int[] values) {
        short[] column = new short[values.length];
        for (int row = 0; row < values.length; row++) {
            column[row] = (short) values[row];
        }
        return column;
    }
}
