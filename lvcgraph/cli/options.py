"""Options that mean the same in every command."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Engine(StrEnum):
    """The choices of --engine."""

    auto = "auto"
    columnar = "columnar"
    networkx = "networkx"
    grew = "grew"


class Convention(StrEnum):
    """The choices of --convention."""

    guidelines = "guidelines"
    corpus = "corpus"


class Config(StrEnum):
    """The choices of --config."""

    ud = "ud"
    sud = "sud"


class TableFormat(StrEnum):
    """The choices of --format for a table."""

    text = "text"
    jsonl = "jsonl"
    csv = "csv"
    xlsx = "xlsx"


def _pack_codes() -> list[str]:
    from lvcgraph.packs.shipped import shipped_languages

    return shipped_languages()


TableFormatOption = Annotated[
    TableFormat | None,
    typer.Option("--format", help="[default: by the extension of -o, else text]"),
]
Threshold = Annotated[
    float | None,
    typer.Option(min=0, max=1, help="Keep scores from here up.  [default: the pack's own]"),
]
ConventionOption = Annotated[
    Convention | None,
    typer.Option(
        "--convention",
        help="Find what PARSEME's guidelines call an LVC, or what its corpus's annotators would "
        "have marked.  [default: guidelines]",
    ),
]
Categories = Annotated[
    str | None,
    typer.Option(
        "--category",
        metavar="NAME[,NAME]",
        help="LVC.full, LVC.cause, LVC.wide or all.  [default: the pack's own, LVC.full]",
    ),
]
Decisions = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="Rows of `run` with a column `decision`: yes or no."),
]
Meta = Annotated[Path | None, typer.Option(help="A table with a column file, doc_id or sent_id.")]
GoldInPlace = Annotated[
    list[Path] | None,
    typer.Option("--gold", help="Annotated .cupt in place of INPUT: count only its own LVCs."),
]
TextLanguage = Annotated[
    str | None, typer.Option("--lang", help="The language of --text, such as fr.")
]
Again = Annotated[
    bool, typer.Option("--again", help="Annotate afresh the sentences that are annotated already.")
]
InputsOrFolders = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[INPUT]...",
        help="Parsed files or, with --text, texts; or folders of them. Standard input if none.",
    ),
]
Include = Annotated[
    list[str] | None,
    typer.Option(metavar="GLOB", help="In folders, take these files.  [default: by extension]"),
]
Exclude = Annotated[
    list[str] | None, typer.Option(metavar="GLOB", help="In folders, pass over these files.")
]
GoldFiles = Annotated[
    list[Path], typer.Argument(metavar="GOLD...", help="Annotated .cupt files, or folders of them.")
]
Output = Annotated[
    Path | None, typer.Option("-o", "--output", help="Write here, not to standard output.")
]
Rules = Annotated[Path | None, typer.Option(help="The entry file of a pack, such as grs/fr.grs.")]
Lang = Annotated[
    str | None,
    typer.Option(help="A pack that comes with lvcgraph, such as fr.", autocompletion=_pack_codes),
]
EngineOption = Annotated[
    Engine,
    typer.Option(
        "--engine", help="auto takes columnar where it can, else networkx. grew is real Grew."
    ),
]
SchemeOption = Annotated[
    str | None,
    typer.Option(
        "--scheme",
        help="The input's labels: auto recognises them in each sentence, none uses them as they "
        "are, and a name such as ud1, or a YAML file, fixes them.",
    ),
]
ConfigOption = Annotated[
    Config | None,
    typer.Option(
        "--config",
        help="Grew's configuration. sud reads comp:obj@lvc as deep=lvc.  [default: sud, which "
        "reads the labels of UD as ud does]",
    ),
]
Strategy = Annotated[str, typer.Option(help="A strategy's name, or one such as Onf(my_rule).")]
Data = Annotated[Path, typer.Option(help="The folder of corpora.")]
ManifestOption = Annotated[
    Path | None,
    typer.Option("--manifest", help="A data_manifest.yaml.  [default: that of lvcgraph]"),
]
Into = Annotated[Path, typer.Option(help="The folder that gets grs/ and rules/.")]
Category = Annotated[str, typer.Option(help="The category of MWE.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Cores to use.  [default: all]")]
Seed = Annotated[
    int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same result.")
]
Strict = Annotated[bool, typer.Option("--strict", help="Stop at the first broken sentence.")]
FromScratch = Annotated[
    bool, typer.Option("--from-scratch", help="Learn from the given files alone.")
]
Context = Annotated[
    bool, typer.Option("--context", help="Let an encoder read the doubtful candidates. Slower.")
]
BaseModel = Annotated[
    Path | None,
    typer.Option(help="A folder with xlm-roberta-base, for --context.  [default: from its hub]"),
]
Force = Annotated[
    bool, typer.Option("--force", help="Replace rule files that were edited, keeping a backup.")
]


def pack_entry(rules: Path | None, lang: str | None) -> Path:
    from lvcgraph.packs.shipped import shipped_entry

    if rules is not None and lang is None:
        return rules
    if lang is not None and rules is None:
        return shipped_entry(lang)
    raise typer.BadParameter("give either --rules FILE or --lang CODE.")


def input_paths(inputs: list[Path] | None) -> list[Path]:
    if not inputs and sys.stdin.isatty():
        raise typer.BadParameter("name an input file, or pipe one in.")
    return inputs or [Path("-")]


def gold_or_inputs(gold: list[Path] | None, inputs: list[Path] | None) -> list[Path] | None:
    if gold and inputs and inputs != gold:
        raise typer.BadParameter("--gold takes the place of INPUT. Give one of the two.")
    return gold or inputs
