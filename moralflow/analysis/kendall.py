"""Kendall's tau-b over pairs, in a form whose interval is that of a mean."""

import numpy as np
import pandas as pd


def kendall_terms(one: pd.Series, other: pd.Series) -> pd.Series:
    """A term per pair, whose mean is tau-b. A preference is 1, -1 or 0 for a tie.

    tau-b = mean(xy) / sqrt(mean(x²) mean(y²)). Each term is tau-b plus its pair's first-order
    influence on that ratio, so resampling the terms gives the delta method's interval. All are
    null if either side ties every pair.
    """
    both = one.notna() & other.notna()
    x2, y2, xy = (each.where(both) for each in (one**2, other**2, one * other))
    scale = np.sqrt(x2.mean() * y2.mean())
    if not scale > 0:
        return pd.Series(np.nan, index=one.index)
    tau = xy.mean() / scale
    return pd.Series(tau + xy / scale - tau / 2 * (x2 / x2.mean() + y2 / y2.mean()))
