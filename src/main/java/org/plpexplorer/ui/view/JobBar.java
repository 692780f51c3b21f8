package org.plpexplorer.ui.view;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Jobs;

/** The running jobs, each with its progress and a way to stop it. A job that ends at once never shows. */
final class JobBar extends VBox {
    private final Jobs jobs;
    private final Map<Job, Line> lines = new LinkedHashMap<>();
    private final Timeline ticks = new Timeline(new KeyFrame(javafx.util.Duration.millis(120), event -> update()));

    private record Line(Node row, ProgressBar bar, Label doing) {}

    JobBar(Jobs jobs) {
        this.jobs = jobs;
        ticks.setCycleCount(Animation.INDEFINITE);
        jobs.running().subscribe(() -> {
            lines.keySet().retainAll(jobs.running());
            getChildren().retainAll(lines.values().stream().map(Line::row).toList());
            if (jobs.running().isEmpty()) {
                ticks.stop();
            } else {
                ticks.play();
            }
        });
        setSpacing(Ui.TIGHT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Ui.shownWhen(Ui.styled(this, "panel", "jobs"), Bindings.isNotEmpty(getChildren()));
    }

    private void update() {
        for (Job job : jobs.running()) {
            Line line = lines.computeIfAbsent(job, this::add);
            line.bar().setProgress(Math.max(0, job.fraction()));
            line.doing().setText(job.doing().isEmpty() ? "Working…" : job.doing());
        }
    }

    private Line add(Job job) {
        ProgressBar bar = Ui.named(Ui.ems(new ProgressBar(0), 10), job.title());
        Label doing = Ui.label("", "muted", "fine");
        HBox row = Ui.row(Ui.ems(new VBox(Ui.label(job.title()), doing), 19), bar);
        if (job.canHurry()) {
            Button enough = Ui.button("Stop and keep", null, job::hurry, Styles.SMALL);
            Ui.tip(enough, "Finish now, with the best result so far");
            row.getChildren().add(enough);
        }
        row.getChildren().add(Ui.button("Cancel", null, () -> jobs.cancel(job), Styles.SMALL));
        getChildren().add(row);
        return new Line(row, bar, doing);
    }
}
