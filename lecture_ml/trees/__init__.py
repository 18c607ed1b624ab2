"""What all the tree models share, whether they predict a class or a quantity.

Read ``growing`` for one tree, ``bagging`` for a forest, and ``boosting``.
``fast`` holds their tuned twins, and ``base`` the settings and checks around them.
"""
