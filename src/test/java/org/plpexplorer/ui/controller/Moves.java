package org.plpexplorer.ui.controller;

import static org.plpexplorer.ui.controller.Move.Loss.ITEM;
import static org.plpexplorer.ui.controller.Move.Loss.JUDGMENT;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Pins;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.project.Subjects;
import org.plpexplorer.ui.state.Page;

/** Everything that a user can do. A new action joins the test with one entry here, or in {@link TreeMoves}. */
final class Moves {
    private static final List<Move> FILES = List.of(
            Move.of("save", 8, user -> user.does().project().save()),
            Move.of("save as", 2, user -> user.does().project().saveAs()),
            Move.of("open any file", 5, user -> user.does().open().chooseFile()),
            Move.of(
                    "open the same file",
                    2,
                    user -> user.does().open().open(user.need(user.workspace().file()))),
            Move.of("paste cells", 2, user -> user.does().open().paste()),
            Move.of(
                    "open a sample",
                    1,
                    user -> user.does().open().open(Samples.all().get(0))),
            Move.of("export the model", 2, user -> {
                user.model();
                user.does().export().model();
            }),
            Move.of("close", 1, user -> user.does().project().close()),
            Move.of("quit", 1, User::quit),
            Move.of("crash", 1, User::crash),
            Move.of("fill the disk", 1, user -> user.office().disk().fill(user.below(3))),
            Move.of("free the disk", 3, user -> user.office().disk().free()));

    private static final List<Move> ITEMS = List.of(
            Move.of("undo", 7, user -> user.workspace().undo()),
            Move.of("redo", 3, user -> user.workspace().redo()),
            Move.of(
                    "choose",
                    5,
                    user -> user.workspace()
                            .choose(user.pick(user.workspace().project().items())
                                    .id())),
            Move.of("turn the page", 1, user -> user.workspace().pageProperty().set(user.pick(List.of(Page.values())))),
            Move.of(
                    "show a forest's tree",
                    1,
                    user -> user.workspace()
                            .openMember(user.below(
                                    user.need(user.workspace().focus().forest())
                                            .members()
                                            .size()))),
            Move.of(
                    "cancel a job",
                    2,
                    user -> user.jobs().cancel(user.pick(user.jobs().running()))),
            Move.of("rename", 1, user -> user.does().data().rename()),
            Move.of("delete", 5, user -> user.does().data().delete()).removing(ITEM),
            Move.of("copy the model", 1, user -> {
                user.model();
                user.does().data().duplicate();
            }),
            Move.of("new tree", 2, user -> {
                user.data();
                user.does().data().newTree();
            }),
            Move.of(
                    "apply",
                    4,
                    user -> user.does()
                            .open()
                            .apply(
                                    user.model(),
                                    user.pick(user.workspace().project().all(DatasetItem.class)))));

    private static final List<Move> DATA = List.of(
            Move.of("judge", 6, Moves::judge),
            Move.of(
                            "forget a judgment",
                            1,
                            user -> user.does()
                                    .data()
                                    .forget(user.pick(user.data().dataset().judgments())))
                    .removing(JUDGMENT),
            Move.of("pin", 3, Moves::pin),
            Move.of("set a must-have", 2, Moves::require),
            Move.of("add an attribute", 1, user -> {
                user.data();
                User.inForm(() -> user.does()
                        .data()
                        .addAttribute(
                                user.oneIn(3)
                                        ? Attribute.number(user.word(), Quantity.UNKNOWN)
                                        : Attribute.of(user.word(), "yes", "no")));
            }),
            change(
                    "rename an attribute",
                    (user, domain, attribute) -> DomainEdit.renameAttribute(domain, attribute, user.word())),
            change("remove an attribute", (user, domain, attribute) -> DomainEdit.removeAttribute(domain, attribute)),
            change("add a value", (user, domain, attribute) -> DomainEdit.addValue(domain, attribute, user.word())),
            change(
                    "rename a value",
                    (user, domain, attribute) -> DomainEdit.renameValue(
                            domain, attribute, user.below(domain.get(attribute).size()), user.word())),
            change(
                    "merge two values",
                    (user, domain, attribute) -> DomainEdit.removeValue(
                            domain,
                            attribute,
                            user.below(domain.get(attribute).size()),
                            user.below(domain.get(attribute).size()))),
            interview(
                    "answer",
                    4,
                    user -> user.does().interview().answer(user.pick(List.of(Verdict.values())), reason(user))),
            interview("answer after a thought", 1, user -> {
                user.does().interview().foresee("");
                user.scheduler().runAll(user.random());
                user.does().interview().answer(Verdict.BETTER, "");
            }),
            interview("say neither", 1, user -> user.does().interview().neither(reason(user))),
            interview("add up points", 1, user -> user.does().interview().weigh(Settings.Ensemble.ADDITIVE)),
            interview(
                    "rank by the interview's tree",
                    1,
                    user -> user.does().interview().adopt()),
            interview("skip", 1, user -> user.does().interview().skip()),
            interview("go back", 1, user -> user.does().interview().back()).removing(JUDGMENT));

    private static final List<Move> LEARNING = List.of(
            learning("learn", 6, user -> user.does().learn().learn()),
            learning("learn for each person", 1, user -> {
                user.need(user.does().people().whyNotLearn().getValue().isEmpty());
                user.does().people().learnAsChosen();
            }),
            Move.of("change a compact tree's size", 2, user -> {
                user.need(LearnController.resizable(user.workspace().focus()).isPresent());
                user.does().learn().resize(1 + user.below(4));
            }),
            Move.of("run an experiment", 1, Moves::experiment),
            Move.of("open a measured model", 1, user -> {
                Readings readings = user.pick(user.workspace().project().all(ResultItem.class).stream()
                        .map(ResultItem::result)
                        .filter(Readings.class::isInstance)
                        .map(Readings.class::cast)
                        .toList());
                user.does().experiments().openModel(readings, 0, 0, readings.lastSize(0));
            }));

    static final List<Move> ALL = Stream.of(
                    FILES,
                    ITEMS,
                    DATA,
                    LEARNING,
                    TreeMoves.ALL,
                    TableMoves.ALL,
                    CaseMoves.ALL,
                    PartyMoves.ALL,
                    PeopleMoves.ALL)
            .flatMap(List::stream)
            .toList();

    private interface Change {
        DomainEdit of(User user, Domain domain, int attribute);
    }

    private Moves() {}

    private static Move change(String name, Change change) {
        return Move.of(name, 1, user -> {
            int attribute = user.below(user.data().dataset().domain().size());
            User.inForm(() -> user.does().data().change(domain -> change.of(user, domain, attribute)));
        });
    }

    private static String reason(User user) {
        List<String> names = user.data().dataset().domain().names();
        return names.isEmpty() || user.oneIn(2) ? "" : user.pick(names);
    }

    /** The page follows the focus for as long as it is in sight. */
    private static Move interview(String name, int weight, Consumer<User> act) {
        return Move.of(name, weight, user -> {
            user.workspace().pageProperty().set(Page.INTERVIEW);
            user.does().interview().follow(Optional.of(user.data()));
            if (!user.oneIn(4)) {
                user.scheduler().runAll(user.random());
                user.does().interview().follow(user.workspace().focus().data());
            }
            act.accept(user);
        });
    }

    private static Move learning(String name, int weight, Consumer<User> act) {
        return Move.of(name, weight, user -> {
            user.need(user.does().learn().whyNot().getValue().isEmpty());
            Settings tree = Settings.of(user.pick(List.of(Shape.values())), Settings.Method.GREEDY);
            Settings settings = switch (user.below(8)) {
                case 0 -> Settings.of(Shape.UIUP, Settings.Method.EXACT);
                case 1 -> Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 2);
                case 3 -> Settings.DEFAULT.asForest(Settings.Ensemble.ADDITIVE, 0);
                case 2 -> tree.asForest(Settings.Ensemble.BAGGED, 3);
                default -> tree;
            };
            user.does()
                    .learn()
                    .recipeProperty()
                    .set(new Recipe(settings, user.oneIn(5) ? Protocol.OUTCOMES : Protocol.NONE, user.below(9)));
            act.accept(user);
        });
    }

    /** Of two rows as the model in focus reads them, one of them perhaps changed as on the Compare page. */
    private static void judge(User user) {
        Dataset dataset = user.need(user.workspace().focus().modelData());
        NamedOutcome first =
                NamedOutcome.of(dataset, user.below(dataset.outcomes().size()));
        NamedOutcome second =
                NamedOutcome.of(dataset, user.below(dataset.outcomes().size()));
        if (user.oneIn(3)) {
            int attribute = user.below(dataset.domain().size());
            Attribute changed = dataset.domain().get(attribute);
            second = second.changedTo(
                    dataset.domain(),
                    changed.isNumeric()
                            ? second.outcome().withNumber(attribute, user.number())
                            : second.outcome().with(attribute, user.below(changed.size())));
        }
        user.need(!first.outcome().equals(second.outcome()));
        user.does().data().judge(Judgment.of(first, second, user.pick(List.of(Verdict.values()))));
    }

    private static void require(User user) {
        Attribute attribute = user.pick(user.data().dataset().domain().attributes());
        MustHave mustHave = attribute.isNumeric()
                ? new MustHave(attribute.name(), MustHave.Relation.AT_MOST, List.of("" + user.below(50)))
                : new MustHave(
                        attribute.name(),
                        MustHave.Relation.NONE_OF,
                        List.of(attribute.label(user.below(attribute.size()))));
        user.does().data().require(attribute.name(), user.oneIn(4) ? List.of() : List.of(mustHave));
    }

    private static void pin(User user) {
        Pins pins = user.data().dataset().pins();
        Domain domain = user.data().dataset().domain();
        int attribute = user.below(domain.size());
        User.inForm(() -> user.does()
                .data()
                .pin(
                        switch (user.below(5)) {
                            case 0 -> pins.withRoot(attribute);
                            case 1 -> pins.withExcluded(Set.of(attribute));
                            case 2 -> pins.withMaxDepth(1 + user.below(3));
                            case 3 -> {
                                Groups usual = domain.question(attribute);
                                user.need(usual.size() > 1);
                                yield usual.bands() > 0
                                        ? pins.withBetterEnd(domain, attribute, user.oneIn(2))
                                        : pins.withOrders(Map.of(attribute, user.order(usual.size())));
                            }
                            default -> Pins.NONE;
                        }));
    }

    private static void experiment(User user) {
        user.need(user.does().learn().whyNot().getValue().isEmpty()
                && user.does().experiments().running().getValue().isEmpty());
        Subject subject = Subjects.of(user.workspace().project(), user.data(), name -> true);
        user.does()
                .experiments()
                .run(
                        new Experiment(
                                Experiment.Kind.values()[0],
                                Contender.all("greedy-uiup"),
                                Protocol.PAIRS,
                                new Sizes(List.of(3), 0, 0, false),
                                2,
                                user.below(9)),
                        () -> List.of(subject));
    }
}
