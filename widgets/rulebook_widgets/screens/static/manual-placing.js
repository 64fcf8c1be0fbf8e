// Finds where a manual's figures and headings stand in a copy of its text. It is the engine's manual/cues.py and
// manual/placing.py again, so that a copy need never leave the browser. A test holds the two to the same answers.
const linesOfCopy = (text) =>
  text.split(/\r\n|[\r\n\x85\u2028\u2029]/).flatMap((line) => (line.length > 1000 ? line.split(/(?<=[^ -~][。:])(?=[^ 」）)])|(?<=[^ -~] )(?= *[^ -~])|(?<=[^ -~][。:] )(?=.)/) : line));

const placeFigures = (() => {
  const NOISE = /[\s\x1c-\x1f\x85\u200b①-⑳]+|\ufffd[@-I]?/g;
  const BETWEEN_WORDS = "[^。]{0,40}?";
  const AROUND_HEADING = 12;
  const [NEAR_CUES, NEAR_CHARACTERS] = [3, 400];

  function squeeze(written) {
    const lines = written.map((line) => line.replace(NOISE, "").normalize("NFKC").toLowerCase());
    const lineAt = lines.flatMap((line, number) => Array(line.length).fill(number));
    return { lines, lineAt, text: lines.join("") };
  }

  function sightings([words, section, figure, kind], number, { lines, lineAt, text }) {
    const pattern = new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(BETWEEN_WORDS), "g");
    const isHeading = (line) => line.length <= words.join("").length + AROUND_HEADING && line.includes(words[0]) && !line.includes("。");
    return [...text.matchAll(pattern)]
      .filter(({ index }) => kind !== "heading" || isHeading(lines[lineAt[index]]))
      .map((found) => ({ number, section, figure, kind, start: found.index, end: found.index + found[0].length }));
  }

  function longestRun(cues, copy) {
    const seen = cues.flatMap((cue, number) => sightings(cue, number, copy)).sort((a, b) => a.start - b.start || b.number - a.number);
    const best = [];
    let last = null;
    for (const [index, sighting] of seen.entries()) {
      const isBetter = (one, other) => !other || (one.length - other.length || one.index - other.index) > 0;
      const before = best.slice(0, sighting.number).reduce((most, each) => (isBetter(each, most) ? each : most), null);
      best[sighting.number] = { sighting, index, before, length: (before?.length ?? 0) + 1 };
      if (best[sighting.number].length > (last?.length ?? 0)) last = best[sighting.number];
    }
    const run = [];
    for (; last; last = last.before) run.unshift(last.sighting);
    return run;
  }

  const areNear = (one, other) => one && other && other.number - one.number <= NEAR_CUES && other.start - one.end <= NEAR_CHARACTERS;

  function headingsOf(run, levels, { lineAt }) {
    const headings = new Map();
    for (let index = run.length - 2; index >= 0; index--) {
      const [one, other] = run.slice(index, index + 2);
      const opensHeading = levels[other.section] > levels[one.section] && headings.has(lineAt[other.start]);
      if (one.kind === "heading" && (other.section === one.section || opensHeading) && areNear(one, other)) headings.set(lineAt[one.start], one.section);
    }
    return headings;
  }

  function figureLinesOf(run, { lines, lineAt, text }) {
    const isBreak = (line) => !lines[line - 1] || !lines[line] || /[。:!.]$/.test(lines[line - 1]);
    function startOfSentence(index) {
      const first = index ? lineAt[run[index - 1].end - 1] + 1 : 0;
      let line = Math.max(first, lineAt[run[index].start]);
      while (line > first && !isBreak(line)) line--;
      return line;
    }
    function endOfSentence(index) {
      const following = run[index + 1]?.start;
      const last = following === undefined || text.slice(run[index].end, following).includes("。") ? lines.length : lineAt[following];
      let line = lineAt[run[index].end - 1] + 1;
      while (line < last && !isBreak(line)) line++;
      return line;
    }
    const [anchors, figureLines] = [new Map(), new Map()];
    run.forEach(({ figure, kind }, index) => figure === null || (kind === "below" && anchors.has(figure)) || anchors.set(figure, index));
    let line = 0;
    for (const [figure, index] of anchors) figureLines.set(figure, (line = Math.max(line, (run[index].kind === "below" ? startOfSentence : endOfSentence)(index))));
    return figureLines;
  }

  // `figureLines` has, for each figure that was found, how many lines come before it. `headings` has sections by their lines.
  return (lines, { levels, cues }) => {
    const copy = squeeze(lines);
    const run = longestRun(cues, copy).filter((each, index, all) => areNear(all[index - 1], each) || areNear(each, all[index + 1]));
    return { figureLines: figureLinesOf(run, copy), headings: headingsOf(run, levels, copy) };
  };
})();
