package org.plpexplorer.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.LearnerSetting;
import org.plpexplorer.learn.SettingValues;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say what to learn. */
final class LearnOptions {
    private final Map<LearnerSetting<?>, OptionSpec> options = new HashMap<>();

    @Option(
            names = "--pin",
            paramLabel = "ATTRIBUTE=BEST,...,WORST",
            description = "Fix the order of an attribute's values.")
    private List<String> orders = new ArrayList<>();

    @Option(names = "--root", paramLabel = "ATTRIBUTE", description = "Fix the most important attribute.")
    private @Nullable String root;

    @Option(names = "--exclude", paramLabel = "ATTRIBUTE", description = "Leave an attribute out of the model.")
    private List<String> excluded = new ArrayList<>();

    @Option(
            names = "--max-depth",
            paramLabel = "N",
            description = "Use at most N nodes on any path. The compact tree then has at most N preferences.")
    private int maxDepth = Pins.ANY_DEPTH;

    @Spec
    void declare(CommandSpec spec) {
        for (LearnerSetting<?> setting : LearnerSetting.ALL) {
            OptionSpec option = OptionSpec.builder("--" + setting.key())
                    .type(setting.isFlag() ? Boolean.class : String.class)
                    .paramLabel(
                            setting.values() instanceof SettingValues.Count
                                    ? "N"
                                    : setting.values() instanceof SettingValues.Seconds ? "SECONDS" : "NAME")
                    .description(setting.help())
                    .build();
            options.put(setting, option);
            spec.addOption(option);
        }
    }

    Settings settings(Domain domain) {
        Settings settings = LearnerSetting.read(Settings.DEFAULT, this::text);
        if (text(LearnerSetting.CLASS).isEmpty() && (text(LearnerSetting.METHOD).isPresent() || settings.isForest())) {
            // Asking for a method or a forest is asking for one of the paper's classes, not for the compact tree.
            settings = settings.withShape(settings.method().usualShape());
        }
        require(
                settings.isForest()
                        || Stream.of(LearnerSetting.TREES, LearnerSetting.SAMPLE, LearnerSetting.RULE)
                                .allMatch(setting -> text(setting).isEmpty()),
                "--trees, --sample and --rule need --forest.");
        require(
                !settings.equivalences() || LearnerSetting.EQUIVALENCES.matters(settings),
                "--equivalences needs --method exact and one of the paper's classes.");
        return settings.withPins(pins(domain));
    }

    /** What was given for a setting, which is checked here so that an objection names the option. */
    private Optional<String> text(LearnerSetting<?> setting) {
        Optional<String> text = Optional.ofNullable(
                        requireNonNull(options.get(setting)).<Object>getValue())
                .map(String::valueOf);
        try {
            text.ifPresent(setting.values()::read);
        } catch (BadInputException objection) {
            throw new BadInputException("--" + setting.key() + ": " + objection.getMessage(), objection);
        }
        return text;
    }

    private Pins pins(Domain domain) {
        Typed typed = new Typed(domain);
        Map<Integer, Order> fixed = new HashMap<>();
        orders.stream().map(typed::preference).forEach(pin -> fixed.put(pin.attribute(), pin.order()));
        Set<Integer> out = excluded.stream()
                .flatMap(names -> typed.attributes(names).stream())
                .collect(Collectors.toSet());
        require(out.size() < domain.size(), "--exclude leaves no attribute to learn from.");
        return new Pins(fixed, root == null ? Pins.NO_ROOT : domain.indexOf(root), out, maxDepth);
    }

    private static void require(boolean met, String otherwise) {
        if (!met) {
            throw new BadInputException(otherwise);
        }
    }
}
