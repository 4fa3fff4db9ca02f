"""`columns={ours:theirs}`: a table's own names for the columns that we read.

The key stands beside the file's path, as in `dilemmas.columns`. Two columns may swap names, and one
may serve twice. If the file also has a column with our name, that one becomes `original_NAME`. A
`winner` that names a column, such as `left`, means that column. On the command line, a name with a
space needs quotes or an underscore.
"""

from collections.abc import Collection, Iterable

import pandas as pd

from moralflow.data.reader.header import column_name, found_names
from moralflow.errors import UserError, did_you_mean
from moralflow.settings import Columns


class Renaming:
    """Names are matched as loosely as a header's. One of theirs may stand for several of ours."""

    def __init__(
        self, columns: Columns, required: Collection[str], optional: Collection[str], file: str
    ) -> None:
        """Raise a `UserError` if it names a column that is not read, or takes away a needed one."""
        read = [*required, *optional]
        self.names = {
            column_name(ours): column_name(theirs) for ours, theirs in (columns or {}).items()
        }
        for ours, theirs in self.names.items():
            if ours not in read:
                turned = f" Our name comes first: {{{theirs}:{ours}}}." * (theirs in read)
                raise UserError(
                    f"{file}: `columns` names '{ours}', and no such column is read. It can name "
                    f"{', '.join(dict.fromkeys(read))}.{turned or did_you_mean(ours, read)}"
                )
            if theirs in required and theirs not in self.names:
                raise UserError(
                    f"{file}: `columns` renames '{theirs}' to '{ours}', and '{theirs}' is needed "
                    f"too. Add {theirs}:NAME to it."
                )

    def theirs(self, names: Iterable[str]) -> list[str]:
        """What the file calls these columns of ours."""
        return [self.names.get(name, name) for name in names]

    def require(self, found: Collection[str], header: str) -> None:
        """Raise a `UserError` if one of theirs is not among the names found in the `header`."""
        for ours, theirs in self.names.items():
            if not theirs or theirs not in found:
                raise UserError(
                    f"{header} has no column '{theirs}', which `columns` gives for '{ours}'. "
                    f"Found: {found_names(found)}.{did_you_mean(theirs, [*found][:1000])}"
                )

    def applied(self, table: pd.DataFrame) -> pd.DataFrame:
        """The table under our names. A column that had one of them becomes `original_NAME`."""
        sources: dict[str, str] = {}
        for theirs in table:
            name = str(theirs)
            if ours := [each for each in self.names if self.names[each] == name]:
                sources |= dict.fromkeys(ours, name)
                continue
            while name in self.names or (name != theirs and name in table):
                name = f"original_{name}"
            sources[name] = str(theirs)
        return table[[*sources.values()]].set_axis([*sources], axis=1)
