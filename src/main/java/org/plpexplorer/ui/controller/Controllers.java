package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.function.Function;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.UserSettings;

/** All that the user can do, for the views to call. */
public record Controllers(
        ProjectController project,
        OpenController open,
        DataController data,
        TableController table,
        LearnController learn,
        PeopleController people,
        EditController edit,
        ExportController export,
        InterviewController interview,
        PartyController party,
        ExperimentController experiments,
        Function<CasesItem, Consultation> consultations) {

    /**
     * Wires the controllers of one window.
     *
     * @param display the picture on the Model page, which edits refer to
     * @param recoveryFolder where copies of unsaved work are kept
     */
    public static Controllers of(Services services, TreeDisplay display, UserSettings settings, Path recoveryFolder) {
        ProjectController project = new ProjectController(services, settings, recoveryFolder);
        LearnController learn = new LearnController(services);
        PeopleController people = new PeopleController(services, learn);
        ExportController export = new ExportController(services);
        return new Controllers(
                project,
                new OpenController(services, project, learn, people, settings),
                new DataController(services),
                new TableController(services),
                learn,
                people,
                new EditController(services, display, learn),
                export,
                new InterviewController(services),
                new PartyController(services),
                new ExperimentController(services, project, learn, export),
                cases -> new Consultation(services, cases));
    }
}
