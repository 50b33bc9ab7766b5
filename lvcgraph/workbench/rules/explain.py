"""Why each candidate of a sentence was kept or dropped, and why a pair was no candidate."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.hashing import fold
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.engines.candidates import marker_ranks
from lvcgraph.errors import excerpt, require_usage
from lvcgraph.grs.system import Rule
from lvcgraph.mining.patterns import Pattern, pattern_of
from lvcgraph.models.examples import as_candidates
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.reading.decisions import Decision
from lvcgraph.reading.gold import GoldChunk
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.trees import Tally
from lvcgraph.util.arrays import where
from lvcgraph.util.terminal import inert
from lvcgraph.workbench.rules.lookup import find_sentence
from lvcgraph.workbench.rules.nearest import flagging_rule, ignores_the_tree, nearest_rule
from lvcgraph.workbench.rules.recipes import pattern_rule

_REASONS_SHOWN, _MOST_GUESSES, _FARTHEST_GUESS, _DEEPEST_INDENT = 4, 3, 15, 30
_HOPELESS = 0.02
Tokens = tuple[int, ...]


def explain(
    annotator: Annotator,
    reader: Reader,
    path: Path,
    sentence: int | None = None,
    sent_id: str | None = None,
    containing: str | None = None,
    pair: tuple[str, str] | None = None,
) -> str:
    """Of the sentence with this number, id or text; by default the first."""
    require_usage(
        [sentence, sent_id, containing].count(None) > 1,
        "give one of --sentence, --sent-id and --containing.",
    )
    annotator = annotator.obeying(reader.preview([path]))
    number, piece = find_sentence(next(reader.each([path])), sentence, sent_id, containing)
    return _Explainer(annotator, piece).text(number, pair)


class _Explainer:
    """Words the verdicts on the one sentence in `piece`."""

    def __init__(self, annotator: Annotator, piece: Piece) -> None:
        self._annotator, self._pack, self._filter = (
            annotator,
            annotator.pack,
            annotator.required_filter,
        )
        self._trees = trees = annotator.read(piece, strict=True)[0]
        self._ids = trees.chunk.ids[trees.chunk.node_line].tolist()
        self._local = annotator.rulings.within(trees.chunk)
        self._counted = annotator.find_in(trees, Tally()).lvcs.token_sets()
        self._verdicts = verdicts = annotator.analyse(trees)[1]
        self._candidates, self._scores = verdicts.candidates, verdicts.scores
        self._tokens = self._candidates.token_sets()
        self._markers = marker_ranks(self._pack.system)

    def text(self, number: int, pair: tuple[str, str] | None = None) -> str:
        """With a `pair` of ids, forms or lemmas, only of that; else of the likely misses too."""
        chunk = self._trees.chunk
        sentence = comments.sentence_text(chunk, 0, comments.metadata(chunk, 0))
        lines = [f"Sentence {number}: {sentence}", "", *self._tree(), ""]
        wanted = self._named(pair) if pair else None
        shown = [
            item
            for item in np.argsort(-self._scores, kind="stable").tolist()
            if wanted is None or any({*words} <= {*self._tokens[item]} for words in wanted)
        ]
        lines.append(f"Candidates, with the threshold at {self._annotator.threshold:.2f}:")
        lines += [line for item in shown for line in self._candidate(item)] or ["  none"]
        lines += [
            f"  {self._words(words)}: no candidate, kept: {_decided(ruling.decision)}"
            for ruling, words in self._local
            if words in self._counted and words not in self._tokens
        ]
        for tokens in self._likely_misses() if wanted is None else wanted:
            lines += self._missing(tokens)
        return "".join(f"{inert(line)}\n" for line in lines)

    def _tree(self) -> Iterator[str]:
        trees = self._trees
        offsets, dependents = trees.dependents
        roots = where(trees.chunk.is_word & (trees.head <= 0)).tolist()
        waiting = [(root, "", "") for root in reversed(roots)]
        while waiting:
            node, branch, indent = waiting.pop()
            label, tag = trees.column("DEPREL")[node] or "_", trees.column("UPOS")[node] or "_"
            yield f"{branch}{label} {self._words((node,))} {tag}"
            below, indent = (
                dependents[offsets[node] : offsets[node + 1]],
                indent[: 3 * _DEEPEST_INDENT],
            )
            for place, child in enumerate(reversed(below.tolist())):
                fork, rest = ("├─ ", "│  ") if place else ("└─ ", "   ")
                waiting.append((child, indent + fork, indent + rest))

    def _words(self, tokens: Tokens) -> str:
        return " ".join(f"{self._trees.column('FORM')[node]}({self._ids[node]})" for node in tokens)

    def _shape(self, tokens: Tokens) -> Pattern | None:
        return pattern_of(self._trees, tokens, self._pack.settings.generalise)

    def _rule(self, marker: str) -> Rule | None:
        return self._pack.system.rules[self._markers[marker]] if marker in self._markers else None

    def _candidate(self, item: int) -> Iterator[str]:
        tokens, name = self._tokens[item], self._candidates.rule[item]
        yield f"  {self._words(tokens)}: score {self._scores[item]:.2f}, {self._verdict(item)}"
        rule = self._rule(name)
        yield f"    found by {_cite(rule) if rule else name}"
        if self._candidates.always[item]:
            return
        reasons = self._filter.explain(self._trees, self._candidates.take(np.array([item])))
        yield from (f"    {remark}" for remark in reasons.remarks)
        ranked = sorted(reasons.weights.items(), key=lambda reason: -abs(reason[1]))
        has_chance = self._scores[item] > _HOPELESS
        for place, (topic, weight) in enumerate(ranked):
            if not place or (has_chance and (place < _REASONS_SHOWN or topic in reasons.facts)):
                yield f"    {weight:+.1f} {topic}"
        if self._annotator.options.context:
            yield f"    without --context it scores {self._verdicts.filter_scores[item]:.2f}"

    def _decision(self, item: int) -> Decision | None:
        own, rulings = self._candidates.take(np.array([item])), self._annotator.rulings
        found = [r.decision for r, words in self._local if {own.verb[0], own.noun[0]} <= {*words}]
        if not own.never[0] and (pair := rulings.on_pairs(self._trees, own)[0]) >= 0:
            found.insert(0, rulings.pairs[pair])
        return found[-1] if found else None

    def _verdict(self, item: int) -> str:
        if decision := self._decision(item):
            if self._tokens[item] in self._counted:
                return f"kept: {_decided(decision)}"
            return f"dropped{' for other words' * decision.is_yes}: {_decided(decision)}"
        for flag, outcome in (("never", "dropped"), ("always", "kept")):
            if getattr(self._candidates, flag)[item]:
                rule = flagging_rule(self._pack, self._trees, self._tokens[item], flag)
                return f"{outcome}: flagged {flag}" + (f" by {_cite(rule)}" if rule else "")
        if self._verdicts.kept[item]:
            return "kept"
        is_low = self._scores[item] < self._annotator.threshold
        return "dropped: below the threshold" if is_low else "dropped for an overlapping candidate"

    def _named(self, pair: tuple[str, str]) -> list[Tokens]:
        trees, sides = self._trees, []
        for word in pair:
            nodes = [
                node
                for node in where(trees.chunk.is_word).tolist()
                if word == str(self._ids[node])
                or fold(word) in (fold(trees.column("FORM")[node]), fold(trees.lemmas[node]))
            ]
            if not nodes:
                raise trees.chunk.error(
                    0, f"the sentence has no word {excerpt(word)}. Give its number, form or lemma."
                )
            sides.append(nodes)
        pairs = sorted(product(*sides), key=lambda nodes: abs(nodes[0] - nodes[1]))
        return list(dict.fromkeys(tuple(sorted({*nodes})) for nodes in pairs))[:_MOST_GUESSES]

    def _likely_misses(self) -> list[Tokens]:
        """The sentence's own LVCs, if it has any; then the pairs that the filter would keep."""
        trees, tags = self._trees, self._trees.column("UPOS")
        annotated = GoldChunk.of(trees, Annotation(trees.chunk), self._annotator.category).lvcs
        verbs, nouns = (where(tags.among([tag])).tolist() for tag in ("VERB", "NOUN"))
        pairs = [
            (min(p), max(p)) for p in product(verbs, nouns) if abs(p[0] - p[1]) <= _FARTHEST_GUESS
        ]
        guesses = as_candidates(trees, [pair for pair in pairs if self._shape(pair)])
        scores, tokens = self._annotator.judge(trees, guesses).scores, guesses.token_sets()
        best = np.argsort(-scores, kind="stable")[: np.sum(scores >= self._annotator.threshold)]
        likely = [tokens[item] for item in best.tolist() if self._lacks_a_rule(tokens[item])]
        return list(dict.fromkeys([*annotated, *likely[:_MOST_GUESSES]]))

    def _lacks_a_rule(self, tokens: Tokens) -> bool:
        """Also where only a rule that ignores the tree finds the words."""
        if tokens not in self._tokens:
            return True
        rule = self._rule(self._candidates.rule[self._tokens.index(tokens)])
        return bool(rule and ignores_the_tree(rule) and self._shape(tokens))

    def _missing(self, tokens: Tokens) -> Iterator[str]:
        if not self._lacks_a_rule(tokens):
            return
        shape, is_candidate = self._shape(tokens), tokens in self._tokens
        what = (
            "found by its place alone, and by no rule for its shape"
            if is_candidate
            else "no candidate"
        )
        yield from ("", f"{self._words(tokens)} is {what}.")
        yield f"  Its path in the tree: {shape or 'none, since the parse does not join the words'}"
        if near := nearest_rule(self._pack, self._trees, {*tokens}):
            yield f"  The nearest rule is {_cite(near[0])}, which fails at: {near[1]}"
        if shape:
            guess = as_candidates(self._trees, [tokens])
            score = self._annotator.judge(self._trees, guess).scores[0]
            yield f"  With this rule in custom.grs, it would score {score:.2f}:"
            yield from ("", *pattern_rule(shape, self._pack).split("\n"))


def _decided(decision: Decision) -> str:
    what = "the pair is decided" if decision.is_pair else "decided"
    return f"{what} {'yes' if decision.is_yes else 'no'} ({decision.origin})"


def _cite(rule: Rule) -> str:
    return f"{rule.name} ({rule.place.path}:{rule.place.line})"
