"""Advisers' reviews of the resumes that members share with them."""
