package org.plpexplorer.ui.controller;

/** All that the user can do, for the views to call. */
public record Controllers(
        ProjectController project,
        OpenController open,
        DataController data,
        LearnController learn,
        EditController edit,
        ExportController export) {}
