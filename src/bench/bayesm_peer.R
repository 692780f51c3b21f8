# Hierarchical Bayes for PeopleBench: one normal component, default priors, standardised columns, 10,000 draws.
# The file has a row for each alternative: person, task, held out, chosen, and the columns.
# Prints the share of held-out first choices predicted, the seconds of sampling, and its processor seconds.
library(bayesm)
set.seed(1)
rows <- read.csv(commandArgs(TRUE)[1], header = FALSE)
x <- as.matrix(rows[, -(1:4)])
x <- scale(x[, apply(x, 2, sd, na.rm = TRUE) > 0, drop = FALSE])
x[is.na(x)] <- 0
size <- unique(table(rows$V2))
stopifnot(length(size) == 1)
people <- split(seq_len(nrow(rows)), rows$V1)
choices <- function(own) (which(rows$V4[own] == 1) - 1) %% size + 1
train <- lapply(people, function(own) {
  own <- own[rows$V3[own] == 0]
  list(y = choices(own), X = x[own, , drop = FALSE])
})
invisible(capture.output(time <- system.time(fit <- rhierMnlRwMixture(
  Data = list(p = size, lgtdata = unname(train)), Prior = list(ncomp = 1), Mcmc = list(R = 10000, keep = 10, nprint = 0)
))))
hits <- unlist(lapply(seq_along(people), function(i) {
  own <- people[[i]][rows$V3[people[[i]]] == 1]
  sapply(split(own, rows$V2[own]), function(task) {
    odds <- exp(x[task, , drop = FALSE] %*% fit$betadraw[i, , 501:1000])
    chance <- rowMeans(sweep(odds, 2, colSums(odds), "/"))
    best <- chance >= max(chance) - 1e-12
    best[choices(task)] / sum(best)
  })
}))
cat(mean(hits), time[["elapsed"]], time[["user.self"]] + time[["sys.self"]], sep = "\n")
