// Apart from the app and in old syntax, so that it runs where the app cannot. `toWellFormed` came with Safari 16.4 and
// Chrome 111, which are also the oldest that can draw the styles.
if (!String.prototype.toWellFormed) document.getElementById('old-browser').hidden = false;
