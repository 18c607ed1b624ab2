title: Machine Learning from Scratch
# Put your own name here, and it also stands on the title slides.
author: the lecture_ml authors
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [".*", ".*/**", "**/.ipynb_checkpoints", _build, _runtime, node_modules]

execute:
  execute_notebooks: cache
  timeout: 600
  stderr_output: error

parse:
  myst_enable_extensions: [dollarmath]

html:
  extra_footer: >-
    Original text by the lecture_ml authors, under CC BY 4.0. Code under the MIT licence, and data
    under its own terms.

latex:
  use_jupyterbook_latex: false

sphinx:
  extra_extensions:
    - sphinx.ext.autodoc
    - sphinx.ext.viewcode
    - sphinx-mathjax-offline
    - lecture_ml.site
  recursive_update: true
  config:
    # Your course's code for the title slides, such as "CS 340".
    lecture_ml_course_code: ""
    # With true, everybody who opens a deck on the site can read the speaker's notes.
    lecture_ml_publish_notes: false
    # The address for the Binder buttons, such as https://github.com/OWNER/NAME.
    # Left empty, it is the git remote "origin"; with neither, there are no buttons.
    lecture_ml_repository: ""
    # Where a reader's browser gets Python: the address of a folder that holds Pyodide. Left empty,
    # it is the copy that `lecture-ml bundle-runtime` made; with no such copy, Pyodide's CDN.
    lecture_ml_runtime: ""
    # Where it gets matplotlib, pandas and scikit-learn, if the reader agrees: the address of a full
    # Pyodide distribution. Left empty, it is Pyodide's CDN.
    lecture_ml_libraries: ""
    # Chapters whose worked solutions are withheld, such as [5, 8].
    lecture_ml_withhold: []
    language: en
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    myst_heading_anchors: 3
    mathjax_options: {async: async}  # the menu's script need not wait for it
    mathjax3_config:
      options:
        menuOptions: {settings: {inTabOrder: false}}  # or Tab would stop at every formula
    autodoc_member_order: bysource
    autodoc_typehints: none
    toc_object_entries_show_parents: hide
    html_context:
      default_mode: auto
    html_theme_options:
      navbar_persistent: []
      use_fullscreen_button: false
