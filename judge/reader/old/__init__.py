"""Text from before July 2011, whose punctuation marks neither conditions, costs nor targets.

It is put into today's wording and then read by the same grammar. Only a sentence that is then read whole is kept.
"""
