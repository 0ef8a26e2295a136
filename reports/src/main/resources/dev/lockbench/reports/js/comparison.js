// Starts the comparison.

enableTables();
document.body.dataset.ready = "";
