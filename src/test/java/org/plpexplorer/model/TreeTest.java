package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;

class TreeTest {
    @Test
    void theFordSedanBeatsTheHondaSedanAtPrice() {
        Comparison comparison = Fixtures.FIGURE_1.compare(Fixtures.FORD_SEDAN, Fixtures.HONDA_SEDAN);
        assertThat(comparison.verdict()).isEqualTo(Verdict.BETTER);
        assertThat(Fixtures.CARS
                        .get(comparison.divergence().orElseThrow().attribute())
                        .name())
                .isEqualTo("Price");
        assertThat(comparison.shared()).isEqualTo(1);
    }

    @Test
    void figure1CollapsesWithMissingRows() {
        Tree collapsed = Collapse.of(Fixtures.FIGURE_1).orElseThrow();
        List<Question> bodyType = List.of(Fixtures.CARS.question(0));
        assertThat(Node.Chain.linksFrom(collapsed.root()))
                .extracting(link -> link.table().parents())
                .containsExactly(List.of(), bodyType, bodyType, bodyType);
        assertThat(collapsed.size()).isEqualTo(4);
        assertThat(collapsed.expanded()).isEqualTo(Fixtures.FIGURE_1);
        assertThat(TreeClass.of(Fixtures.FIGURE_1).code()).isEqualTo("UICP-1");
        assertThat(Fixtures.FIGURE_1.best().describe(Fixtures.CARS)).isEqualTo("BodyType is minivan and Make is Honda");
    }

    @Test
    void classesFollowFromOrdersAndImportance() {
        Node.Branch make = Fixtures.branch(1, Order.of(0, 1));
        Node.Branch gear = Fixtures.branch(3, Order.of(0, 1));
        Node.Branch root = Fixtures.branch(0, Order.natural(3));
        Node.Branch ciup = root.withChild(0, make.withChild(0, gear)).withChild(1, gear.withChild(0, make));
        assertThat(TreeClass.of(new Tree(Fixtures.CARS, root.withChildren(leaf -> make)))
                        .code())
                .isEqualTo("UIUP");
        assertThat(TreeClass.of(new Tree(Fixtures.CARS, ciup)).code()).isEqualTo("CIUP");
        assertThat(TreeClass.of(new Tree(Fixtures.CARS, ciup.withChild(2, Fixtures.branch(1, Order.of(1, 0)))))
                        .code())
                .isEqualTo("CICP");
    }

    @Test
    void aChainIsMeasuredWithoutBeingExpanded() {
        Tree chain = Fixtures.hugeChain();
        assertThat(chain.expandedSize()).isEqualTo(349_525);
    }

    @Test
    void anUnseenValueRanksLast() {
        assertThat(Fixtures.FIGURE_1.verdict(Fixtures.HONDA_SEDAN, Fixtures.FORD_SEDAN.with(2, Attribute.UNSEEN)))
                .isEqualTo(Verdict.BETTER);
    }

    @Test
    void aRowMayNotDependOnAnAttributeThatCanBeSkipped() {
        Order two = Order.of(0, 1);
        Node make = new Node.Chain(
                Fixtures.CARS.question(1), new Cpt(List.of(new Cpt.Row(Fixtures.car(3, 0), two))), Node.LEAF);
        Node gear =
                new Node.Chain(Fixtures.CARS.question(3), new Cpt(List.of(new Cpt.Row(Fixtures.car(0, 2), two))), make);
        Tree tree =
                new Tree(Fixtures.CARS, new Node.Chain(Fixtures.CARS.question(0), Cpt.always(Order.natural(3)), gear));
        assertThatThrownBy(() -> Validity.check(tree)).hasMessageContaining("Transmission, which can be skipped");
    }

    /** Tiers are numbers, so a tree that agrees with them on every pair is a total preorder. */
    @Property(seed = "1")
    void everyTreeIsATotalPreorder(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Validity.check(Fixtures.tree(random, Fixtures.domain(random, 4, 3)));
        Outcomes all = Outcomes.all(tree.domain());
        int[] tiers = tree.tiers(all);
        forEachPair(
                all,
                (a, b) -> assertThat(tree.verdict(all.get(a), all.get(b)))
                        .isEqualTo(Verdict.ofLead(tiers[b] - tiers[a])));
        Condition best = tree.best();
        for (int row = 0; row < all.size(); row++) {

            assertThat(best.holdsFor(all, row)).isEqualTo(tiers[row] == 0);
        }
    }

    @Property(seed = "2")
    void collapsedAndFullFormsAgreeOnEveryPair(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Fixtures.tree(random, Fixtures.domain(random, 5, 3));
        Outcomes all = Outcomes.all(tree.domain());
        Tree full = Validity.check(tree.expanded());
        assertThat(full.tiers(all)).isEqualTo(tree.tiers(all));
        assertThat(tree.expandedSize()).isEqualTo(full.size());
        assertThat(Collapse.of(full).isPresent()).isEqualTo(Collapse.of(tree).isPresent());
        Collapse.of(tree).ifPresent(collapsed -> {
            assertThat(Validity.check(collapsed).isCollapsed()).isTrue();
            assertThat(collapsed.tiers(all)).isEqualTo(tree.tiers(all));
            assertThat(collapsed.expanded()).isEqualTo(full);
        });
    }

    @Property(seed = "3")
    void everyParentOfACollapsedTableIsNeeded(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Collapse.of(Fixtures.fullTree(random, Fixtures.domain(random, 5, 3), true))
                .orElseThrow();
        Outcomes all = Outcomes.all(tree.domain());
        for (Node.Chain link : Node.Chain.linksFrom(tree.root())) {
            for (Question parent : link.table().parents()) {
                assertThat(IntStream.range(0, all.size()).mapToObj(all::get))
                        .anyMatch(o -> !Objects.equals(
                                link.table().orderFor(question -> question.groupOf(o)),
                                link.table().orderFor(question -> question.groupOf(o.with(parent.attribute(), 0)))));
            }
        }
    }

    @Property(seed = "4")
    void aTreeThatCannotCollapseShowsRealPathsThatFormACycle(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Fixtures.tree(random, Fixtures.domain(random, 5, 3));
        List<Importance.Precedence> cycle = new Importance(tree).cycle();
        assertThat(cycle.isEmpty()).isEqualTo(Collapse.of(tree).isPresent());
        for (int i = 0; i < cycle.size(); i++) {
            Importance.Precedence edge = cycle.get(i);
            assertThat(edge.later()).isEqualTo(cycle.get((i + 1) % cycle.size()).earlier());
            Outcome witness = Outcome.of(IntStream.range(0, tree.domain().size())
                    .map(a -> Math.max(0, edge.where().groupOf(tree.domain().question(a))))
                    .toArray());
            assertThat(tree.path(witness)).extracting(Turn::question).containsSubsequence(edge.earlier(), edge.later());
        }
    }

    private static void forEachPair(Outcomes all, BiConsumer<Integer, Integer> check) {
        for (int a = 0; a < all.size(); a++) {
            for (int b = 0; b < all.size(); b++) {
                check.accept(a, b);
            }
        }
    }

    @Test
    void rankingManyRowsCanBeCancelled() {
        Domain domain = Domain.of(IntStream.range(0, 17)
                .mapToObj(a -> Attribute.of("A" + a, "no", "yes"))
                .toArray(Attribute[]::new));

        assertThatThrownBy(() -> Outcomes.all(domain).identities(Fixtures.CANCELLED))
                .isInstanceOf(CancellationException.class);
    }
}
