package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Conflicts;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plp info}. */
@Command(name = "info", description = "Shows the attributes, values and example counts of data, and how it was read.")
final class InfoCommand extends Subcommand {

    @Parameters(
            paramLabel = "DATA",
            description = "A CSV, TSV, Excel, ARFF or PrefLib file, a dataset's folder, or a project.")
    private Path data;

    @Mixin
    private DataInput input;

    @Option(names = "--conflicts", description = "List duplicate rows, contradictory pairs and cycles.")
    private boolean listConflicts;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run() {
        input.saved(data)
                .ifPresentOrElse(dataset -> show(dataset, true, dataset.source().notes()), this::showTable);
    }

    private void showTable() {
        Draft draft = input.table().draft(data, err(), remarks(json));
        Imported imported = draft.inAnyOrder().build(Progress.NONE);
        show(
                DataOptions.report(imported, err()),
                draft.order().isKnown() || draft.labels().isEmpty(),
                imported.notes().stream()
                        .filter(note -> !note.warning())
                        .map(Note::text)
                        .toList());
    }

    private void show(Dataset dataset, boolean ordered, List<String> notes) {
        PrintWriter out = out();
        if (json) {
            Json.print(out, asJson(dataset, ordered));
            return;
        }
        describe(dataset, ordered, out);
        out.println();
        notes.forEach(out::println);
        for (Conflicts.Finding finding : Conflicts.in(dataset, Progress.NONE).found()) {
            out.println(finding.summary() + ". " + finding.meaning());
            if (listConflicts && ordered) {
                finding.cases().forEach(sentence -> out.println("  " + sentence));
            }
        }
    }

    private static void describe(Dataset dataset, boolean ordered, PrintWriter out) {
        Examples examples = dataset.examples();
        out.println("%s: %s, %s and %s%s"
                .formatted(
                        dataset.name(),
                        Words.count(dataset.outcomes().size(), "outcome"),
                        Words.count(examples.strictCount(), "strict example"),
                        dataset.given().tasks().isEmpty()
                                ? Words.count(examples.equivalentCount(), "equivalence")
                                : Words.count(dataset.given().tasks().size(), "task"),
                        dataset.people().size() < 2
                                ? ""
                                : ", from " + Words.people(dataset.people().size())));
        out.println();
        int width =
                dataset.domain().names().stream().mapToInt(String::length).max().orElseThrow();
        for (int a = 0; a < dataset.domain().size(); a++) {
            Attribute attribute = dataset.domain().get(a);
            Order pinned = dataset.pins().orders().get(a);
            Groups question = dataset.domain().question(a);
            List<String> values = new LocalPreference(
                            question, pinned == null ? Order.natural(question.size()) : pinned)
                    .labels(dataset.domain());
            out.println("  " + attribute.name()
                    + " ".repeat(width - attribute.name().length() + 2)
                    + (attribute.isNumeric() ? "a number: " : "") + shortened(values, pinned == null ? " | " : " > "));
        }
        Source source = dataset.source();
        if (source.labelColumn() != Source.NO_COLUMN) {
            out.println();
            out.println("Label %s: %s"
                    .formatted(
                            source.table().columns().get(source.labelColumn()).name(),
                            shortened(source.labels(), ordered ? " > " : " | ")));
            if (!ordered) {
                out.println(
                        "To learn, say which labels are better, with --order BEST,...,WORST or --best highest|lowest.");
            }
        }
    }

    private static String shortened(List<String> values, String between) {
        int shown = 10;
        return values.size() <= shown + 2
                ? String.join(between, values)
                : String.join(between, values.subList(0, shown)) + between + Words.number(values.size() - shown)
                        + " more";
    }

    private static ObjectNode asJson(Dataset dataset, boolean ordered) {
        ObjectNode object = Json.object().put("outcomes", dataset.outcomes().size());
        Json.putCount(object, "strict", dataset.examples().strictCount());
        Json.putCount(object, "equivalent", dataset.examples().equivalentCount());
        ArrayNode attributes = object.putArray("attributes");
        for (int a = 0; a < dataset.domain().size(); a++) {
            Attribute attribute = dataset.domain().get(a);
            values(dataset.domain(), a)
                    .forEach(attributes
                            .addObject()
                            .put("name", attribute.name())
                            .put("number", attribute.isNumeric())
                            .putArray("values")::add);
        }
        dataset.source().labels().forEach(object.putArray("labels")::add);
        object.put("labelsOrdered", ordered)
                .put("people", dataset.people().size())
                .put("tasks", dataset.given().tasks().size());
        dataset.source().notes().forEach(object.putArray("notes")::add);
        return object;
    }

    /** Of a number, its usual ranges, or each number in its plain form if there are few. */
    private static List<String> values(Domain domain, int attribute) {
        Quantity quantity = domain.get(attribute).numbers();
        if (quantity.binding() == Quantity.Binding.EACH_NUMBER) {
            return IntStream.rangeClosed(0, quantity.cuts().size())
                    .mapToDouble(quantity::typical)
                    .mapToObj(quantity.spelling()::plain)
                    .toList();
        }
        return domain.get(attribute).isNumeric()
                ? LocalPreference.asListed(domain.question(attribute)).labels(domain)
                : domain.get(attribute).values();
    }
}
