package org.plpexplorer.io.cases;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.io.read.table.Arff;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A multi-label ARFF file as solved cases. Mulan names the labels in an XML file, and MEKA in the relation's name. */
final class MultiLabel {
    private static final Pattern MEKA = Pattern.compile("(?:^|[\\s:])-[Cc]\\s+(-?\\d{1,6})\\b");

    private MultiLabel() {}

    /** The columns of the labels. An XML file wins over the relation's name, which filters often leave stale. */
    static List<Integer> columns(Arff arff, Path file, @Nullable Path given, Consumer<Note> notes) {
        Sheet sheet = arff.sheet();
        Path beside = file.resolveSibling(Input.stem(file) + ".xml");
        if (given != null || Files.exists(beside)) {
            Input xml = Input.of(given == null ? beside : given);
            notes.accept(Note.of("The labels are those named in " + xml.name() + "."));
            return names(xml).stream()
                    .map(name -> arff.names().contains(name) ? arff.names().indexOf(name) : sheet.indexOf(name))
                    .distinct()
                    .sorted()
                    .toList();
        }
        Matcher option = MEKA.matcher(arff.relation());
        int count = option.find() ? Integer.parseInt(option.group(1)) : 0;
        if (count == 0 || Math.abs(count) >= sheet.width()) {
            throw new BadInputException(
                    "%s does not say which of its %s are labels. Put Mulan's %s beside it, or add MEKA's \"-C N\" to its @relation line: the first N, or the last if N is negative."
                            .formatted(sheet.file(), Words.count(sheet.width(), "attribute"), Input.nameOf(beside)));
        }
        notes.accept(Note.of("The labels are the %s %s, as the @relation line says."
                .formatted(count > 0 ? "first" : "last", Words.count(Math.abs(count), "attribute"))));
        int first = count > 0 ? 0 : sheet.width() + count;
        return IntStream.range(first, first + Math.abs(count)).boxed().toList();
    }

    /** The labels' declared names, unless two of them differ only in case: their headings tell them apart. */
    static List<String> names(Arff arff, List<Integer> columns) {
        List<String> declared = columns.stream().map(arff.names()::get).toList();
        return declared.stream().map(Words::key).distinct().count() == declared.size()
                ? declared
                : columns.stream().map(arff.sheet().headings()::get).toList();
    }

    private static List<String> names(Input xml) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            // Without a document type, nothing can refer to another file or to the network.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            NodeList labels =
                    builder.parse(new ByteArrayInputStream(xml.bytes())).getElementsByTagNameNS("*", "label");
            if (labels.getLength() == 0) {
                throw new BadInputException(
                        xml.name() + " names no labels. It needs a <label name=\"...\"/> for each.");
            }
            return IntStream.range(0, labels.getLength())
                    .mapToObj(i -> ((Element) labels.item(i)).getAttribute("name"))
                    .toList();
        } catch (ParserConfigurationException | SAXException | IOException problem) {
            throw new BadInputException(
                    xml.name() + " is not a plain XML list of labels: " + problem.getMessage(), problem);
        }
    }

    /** The labels that a row has, unless some are missing. */
    static Optional<Solution> at(Sheet sheet, int row, List<Integer> columns, Subsets space) {
        if (columns.stream().anyMatch(column -> sheet.column(column).text(row).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(space.of(IntStream.range(0, columns.size())
                .filter(label -> switch (Values.key(
                        sheet.column(columns.get(label)).text(row))) {
                    case "1", "1.0", "true", "yes" -> true;
                    case "0", "0.0", "false", "no" -> false;
                    default ->
                        throw sheet.errorAt(
                                row,
                                columns.get(label),
                                "a label must be 0 or 1. Correct it, or check which attributes are named as labels.");
                })
                .toArray()));
    }
}
