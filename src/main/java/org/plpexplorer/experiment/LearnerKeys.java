package org.plpexplorer.experiment;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Settings.Ensemble;
import org.plpexplorer.learn.Settings.Method;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Rule;
import org.plpexplorer.table.Words;

/** Settings as one word, and back. */
final class LearnerKeys {
    /** A bagged forest shares one limit among all its searches, and one that is cut short cannot be repeated. */
    private static final double FOREST_SECONDS = 600;

    private LearnerKeys() {}

    static boolean searches(Settings settings) {
        return !settings.ensemble().scored()
                && (settings.shape() == Shape.COMPACT || settings.method() == Method.EXACT);
    }

    static double usualTimeLimit(Settings settings) {
        return settings.ensemble() == Ensemble.BAGGED ? FOREST_SECONDS : Settings.DEFAULT.timeLimit();
    }

    /** Without pins and without the choices that make no difference, so that equal learners have equal keys. */
    static Settings plain(Settings given) {
        Ensemble ensemble = given.ensemble();
        Shape shape = ensemble.scored() ? Shape.CICP : given.shape();
        boolean exact = searches(given) && shape != Shape.COMPACT;
        return new Settings(
                exact && shape == Shape.CIUP_DFS ? Shape.CIUP_BFS : shape,
                exact ? Method.EXACT : Method.GREEDY,
                ensemble,
                ensemble == Ensemble.SINGLE ? 0 : given.trees(),
                ensemble == Ensemble.BAGGED ? given.sample() : Settings.DEFAULT.sample(),
                searches(given) ? given.timeLimit() : usualTimeLimit(given),
                exact && given.equivalences(),
                Pins.NONE,
                ensemble == Ensemble.SINGLE ? ensemble.defaultRule() : given.rule());
    }

    static String name(Settings settings) {
        if (settings.ensemble().scored()) {
            return Words.key(settings.ensemble().name());
        }
        return (settings.ensemble() == Ensemble.BAGGED ? "bagged-" : "")
                + (settings.shape() == Shape.COMPACT
                        ? ""
                        : Words.key(settings.method().name()) + "-")
                + settings.shape().key().replace("-bfs", "");
    }

    /** What differs from the usual. */
    static List<String> options(Settings settings) {
        return Stream.of(
                        settings.trees() == 0 ? "" : "trees=" + settings.trees(),
                        settings.sample() == Settings.DEFAULT.sample() ? "" : "sample=" + settings.sample(),
                        settings.rule().equals(settings.ensemble().defaultRule())
                                ? ""
                                : "rule=" + settings.rule().key(),
                        settings.timeLimit() == usualTimeLimit(settings)
                                ? ""
                                : "time-limit="
                                        + BigDecimal.valueOf(settings.timeLimit())
                                                .stripTrailingZeros()
                                                .toPlainString(),
                        settings.equivalences() ? "equivalences" : "")
                .filter(option -> !option.isEmpty())
                .toList();
    }

    static Settings parse(String key) {
        String[] parts = Words.key(key).split("[:,]", -1);
        Settings settings = known().filter(candidate -> name(candidate).equals(parts[0].replace("-bfs", "")))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(
                                "There is no learner \"" + parts[0]
                                        + "\". The learners are compact, additive, boosted, decision-tree, greedy-CLASS, exact-CLASS, bagged-greedy-CLASS and bagged-exact-CLASS, where CLASS is uiup, uicp, ciup, ciup-dfs or cicp."));
        settings = settings.withTimeLimit(usualTimeLimit(settings));
        for (int i = 1; i < parts.length; i++) {
            settings = with(settings, parts[i]);
        }
        return settings;
    }

    private static Stream<Settings> known() {
        return Stream.of(Shape.values())
                .flatMap(shape -> Stream.of(Method.values()).map(method -> Settings.of(shape, method)))
                .flatMap(tree -> Stream.of(Ensemble.values()).map(ensemble -> tree.asForest(ensemble, 0)));
    }

    private static Settings with(Settings settings, String option) {
        String value = option.substring(option.indexOf('=') + 1);
        boolean forest = settings.ensemble() != Ensemble.SINGLE;
        if (forest && option.matches("trees=[1-9]\\d{0,8}")) {
            return settings.asForest(settings.ensemble(), Integer.parseInt(value))
                    .withRule(settings.rule());
        } else if (forest && option.startsWith("rule=")) {
            return settings.withRule(Rule.ofKey(value));
        } else if (settings.ensemble() == Ensemble.BAGGED && option.matches("sample=\\d{1,9}")) {
            return settings.withSample(Integer.parseInt(value));
        } else if (option.matches("time-limit=\\d{1,300}(\\.\\d+)?") && Double.parseDouble(value) > 0) {
            return settings.withTimeLimit(Double.parseDouble(value));
        } else if (settings.method() == Method.EXACT && option.equals("equivalences")) {
            return new Settings(
                    settings.shape(),
                    settings.method(),
                    settings.ensemble(),
                    settings.trees(),
                    settings.sample(),
                    settings.timeLimit(),
                    true,
                    Pins.NONE,
                    settings.rule());
        }
        throw new BadInputException(
                "\"" + option + "\" is no option of " + name(settings)
                        + ". Forests take trees=N and rule=RULE, bagged ones sample=N, searches time-limit=SECONDS, and exact ones equivalences.");
    }
}
