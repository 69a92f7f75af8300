// Reloading the answer to the form would otherwise make a second token.
history.replaceState(null, "", location.href);
