package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.people.MarketShare;
import org.plpexplorer.explain.people.ShareWarnings;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "shares", description = "Print each product's share of people's first choices, when all are on offer.")
final class SharesCommand extends Subcommand {
    @Mixin
    private ModelInput modelInput;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PRODUCTS",
            description =
                    "A table with the model's attributes and a row for each product, or a project with the products of its People page (default: the model's project).")
    private @Nullable Path offer;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Also write the table (csv, md, tex).")
    private @Nullable Path output;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private DataInput input;

    @Override
    public void run() {
        if (output != null) {
            tableFormat(output);
            checkOutput(output);
        }
        GivenModel given = modelInput.read();
        Crowd crowd = given.model()
                .asCrowd()
                .orElseThrow(() ->
                        new BadInputException("Shares need a model of each person. Learn one with --each-person."));
        Path products = Optional.ofNullable(offer)
                .or(() -> Optional.ofNullable(given.home())
                        .map(home -> home.project().file()))
                .orElseThrow(() -> new BadInputException("Give PRODUCTS too: a table with a row for each product."));
        Dataset dataset = input.outcomes(products, given, err());
        // The rows of a project's dataset of people are what they answered, and no products.
        Optional<Market> market = input.saved(products, given)
                .filter(saved -> !saved.people().isEmpty())
                .map(saved -> Market.of(input.market(products, given), saved));
        Outcomes offered = market.map(Market::outcomes).orElse(dataset.outcomes());
        IntFunction<String> names = market.isPresent() ? market.get()::nameOf : dataset::nameOf;
        List<MarketShare> shares = watching(progress -> MarketShare.of(crowd, offered, progress));
        ShareWarnings.of(crowd, offered).forEach(guess -> err().println("Warning: " + guess));
        TextTable table = new TextTable(
                "Shares of first choices",
                "The margin is that of a 95% interval, for other people like these "
                        + Words.number(crowd.people().size()) + ".",
                List.of("Product", "What differs", "Share (%)", "Margin (points)"),
                IntStream.range(0, shares.size())
                        .mapToObj(row -> List.of(
                                names.apply(row),
                                differences(offered, row),
                                TextTable.decimal(100 * shares.get(row).share(), 1),
                                CrowdTableaux.margin(shares.get(row).margin())))
                        .toList());
        if (output != null) {
            tableFormat(output).write(table, output);
        }
        if (json) {
            ObjectNode result = Json.object().put("people", crowd.people().size());
            IntStream.range(0, shares.size())
                    .forEach(row -> result.withArrayProperty("shares")
                            .addObject()
                            .put("name", names.apply(row))
                            .put("share", shares.get(row).share())
                            .put("margin", shares.get(row).margin()));
            Json.print(out(), result);
        } else {
            out().print(TableFormat.plain(table));
        }
    }

    /** A product's values, by name, in the attributes in which the products are not all the same. */
    private static String differences(Outcomes products, int row) {
        return IntStream.range(0, products.domain().size())
                .filter(attribute -> IntStream.range(0, products.size())
                        .anyMatch(other -> !products.label(other, attribute).equals(products.label(row, attribute))))
                .mapToObj(attribute -> products.domain().get(attribute).name() + " " + products.label(row, attribute))
                .collect(Collectors.joining(", "));
    }
}
