from dataclasses import fields

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Reading, Splitting, with_groups
from lvcgraph.cli.messages import finish
from lvcgraph.cli.progress import progress_bar


@with_groups
def lexicon_command(
    judging: Judging,
    reading: Reading,
    splitting: Splitting,
    inputs: options.InputsOrFolders = None,
    output: options.Output = None,
    output_format: options.TableFormatOption = None,
    again: options.Again = False,
    gold: options.GoldInPlace = None,
    category: options.Categories = None,
) -> None:
    """Count each type of LVC, in the whole corpus or in its parts.

    \b
    Example:
      lvcgraph lexicon --lang fr corpus/ --by genre --meta files.csv -o types.csv
    """
    named = options.gold_or_inputs(gold, inputs)
    chosen = reading.files(named, gold=bool(gold))
    annotator = judging.annotator(category=category)

    from lvcgraph.util.files import choose_format, open_output
    from lvcgraph.util.tables import table_lines
    from lvcgraph.workbench.study.lexicon import LvcType, lexicon

    kind = output_format or choose_format(output, list(options.TableFormat))
    names = [field.name for field in fields(LvcType)][0 if splitting.by else 2 :]
    groups = splitting.groupings()
    with open_output(output, [*chosen.paths, *annotator.files(), *splitting.files]) as stream:
        with progress_bar("counting") as progress:
            run = reading.run(annotator, progress)
            types = lexicon(run, chosen, groups, of_gold=bool(gold), again=again)
        rows = ({name: getattr(each, name) for name in names} for each in types)
        stream.write(table_lines(kind, names, rows))
    finish(run.summary)
