package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.advice.WhatIf;
import org.plpexplorer.explain.forest.Lead;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Say which of two outcomes is better, and why.")
final class CompareCommand extends Subcommand {
    @Mixin
    private ModelInput modelInput;

    @Parameters(
            index = "1",
            paramLabel = "A",
            description = "Attr=value,Attr=value, or with --data a name or row number.")
    private String first;

    @Parameters(index = "2", paramLabel = "B", description = "The other outcome.")
    private String second;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private OutcomeOptions outcomes;

    @Override
    public void run() {
        GivenModel given = modelInput.read();
        Model model = given.model();
        List<NamedOutcome> both = outcomes.find(List.of(first, second), given, err());
        Outcome a = both.get(0).outcome();
        Outcome b = both.get(1).outcome();
        ObjectNode result =
                Json.object().put("result", Field.word(model.verdict(a, b))).putNull("attribute");
        List<String> lines = new ArrayList<>(
                List.of("A: " + both.get(0).name(), "B: " + both.get(1).name()));
        model.asTree().ifPresent(tree -> {
            Reasons reasons = Reasons.of(tree, both.get(0), both.get(1));
            reasons.comparison()
                    .divergence()
                    .ifPresent(turn -> result.put(
                            "attribute", tree.domain().get(turn.attribute()).name()));
            result.put("reason", reasons.reason());
            lines.add((reasons.reason() + " " + reasons.ignored()).strip());
            boolean firstLoses = reasons.comparison().verdict() == Verdict.WORSE;
            WhatIf.of(tree, firstLoses ? a : b, firstLoses ? b : a)
                    .ifPresent(change ->
                            lines.add(change.sentence((firstLoses ? reasons.first() : reasons.second()).name())));
        });
        model.asForest().ifPresent(forest -> {
            LeadWords words = LeadWords.of(forest, both.get(0), both.get(1), Progress.NONE);
            addParts(result, words, forest.domain());
            lines.add(words.reason());
            words.lines().forEach(line -> lines.add("  " + words.spoken(line)));
            Stream.of(words.aside()).filter(aside -> !aside.isEmpty()).forEach(lines::add);
        });
        if (json) {
            Json.print(out(), result);
        } else {
            lines.forEach(out()::println);
        }
    }

    private static void addParts(ObjectNode result, LeadWords words, Domain domain) {
        Lead lead = words.lead();
        lead.chiefPart()
                .ifPresent(part ->
                        result.put("attribute", domain.get(part.attribute()).name()));
        ArrayNode parts = result.put("reason", words.reason())
                .put("lead", lead.amount())
                .put("estimated", lead.estimated())
                .putArray("parts");
        lead.parts()
                .forEach(part -> parts.addObject()
                        .put("attribute", domain.get(part.attribute()).name())
                        .put("a", words.side(true).cells().get(part.attribute()))
                        .put("b", words.side(false).cells().get(part.attribute()))
                        .put("part", part.amount()));
    }
}
