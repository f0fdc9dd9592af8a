"""The bid analyzer: pick or type a hand, see every bid side by side, then click on through the play."""

from euchre_tutor.ui.analyzer.widget import BidAnalyzer

__all__ = ["BidAnalyzer"]
