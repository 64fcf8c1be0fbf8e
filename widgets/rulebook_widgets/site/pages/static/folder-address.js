// Some hosts send `folder/index.html` on to `folder`, from where every relative link would miss.
if (!/(\/|\/index|\.html)$/.test(location.pathname)) history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);
