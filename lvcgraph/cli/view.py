from lvcgraph.cli import options
from lvcgraph.cli.groups import Reading, with_groups
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted


@with_groups
def view_command(
    reading: Reading,
    inputs: options.InputsOrFolders = None,
    output: options.Output = None,
    scheme: options.SchemeOption = None,
    lang: options.TextLanguage = None,
) -> None:
    """Print a corpus as the rules of a pack see it: in UD v2.

    \b
    Example:
      lvcgraph view spacy-output.conllu
    """
    files, reader = reading.files(inputs), reading.reader(lang, scheme)

    from lvcgraph.schemes.view import View
    from lvcgraph.workbench.search.view import write_view

    tally = write_view(View(scheme or "auto"), reader, files.paths, output)
    warn(tally.notices, tally.warnings() + files.warnings)
    schemes = [f"{count:,} in {name}" for name, count in tally.schemes.most_common()]
    say(", ".join([counted(tally.sentences, "sentence"), *schemes]))
