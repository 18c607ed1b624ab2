format: jb-book
root: book/index
parts:
  - caption: Foundations
    chapters:
      - file: book/foundations/01_learning
        sections:
          - file: book/exercises/01_learning_exercises
      - file: book/foundations/02_features
        sections:
          - file: book/exercises/02_features_exercises
      - file: book/foundations/03_pigeons
        sections:
          - file: book/exercises/03_pigeons_exercises
  - caption: Supervised learning
    chapters:
      - file: book/supervised/04_linear
        sections:
          - file: book/exercises/04_linear_exercises
      - file: book/supervised/05_neighbours
        sections:
          - file: book/exercises/05_neighbours_exercises
      - file: book/supervised/06_minimum_distance
        sections:
          - file: book/exercises/06_minimum_distance_exercises
      - file: book/supervised/07_svm
        sections:
          - file: book/exercises/07_svm_exercises
      - file: book/supervised/08_trees
        sections:
          - file: book/exercises/08_trees_exercises
      - file: book/supervised/09_measuring
        sections:
          - file: book/exercises/09_measuring_exercises
      - file: book/supervised/10_validation
        sections:
          - file: book/exercises/10_validation_exercises
      - file: book/supervised/11_bayes
        sections:
          - file: book/exercises/11_bayes_exercises
      - file: book/supervised/12_networks
        sections:
          - file: book/exercises/12_networks_exercises
      - file: book/supervised/13_regression
        sections:
          - file: book/exercises/13_regression_exercises
  - caption: Unsupervised learning
    chapters:
      - file: book/unsupervised/14_kmeans
        sections:
          - file: book/exercises/14_kmeans_exercises
      - file: book/unsupervised/15_hierarchies
        sections:
          - file: book/exercises/15_hierarchies_exercises
      - file: book/unsupervised/16_kde
        sections:
          - file: book/exercises/16_kde_exercises
      - file: book/unsupervised/17_mixtures
        sections:
          - file: book/exercises/17_mixtures_exercises
      - file: book/unsupervised/18_association
        sections:
          - file: book/exercises/18_association_exercises
  - caption: Practice
    chapters:
      - file: book/practice/19_sdss
        sections:
          - file: book/exercises/19_sdss_exercises
      - file: book/practice/20_own_data
        sections:
          - file: book/exercises/20_own_data_exercises
  - caption: Beyond the lectures
    chapters:
      - file: book/beyond/21_logistic
        sections:
          - file: book/exercises/21_logistic_exercises
      - file: book/beyond/22_regularisation
        sections:
          - file: book/exercises/22_regularisation_exercises
      - file: book/beyond/23_boosting
        sections:
          - file: book/exercises/23_boosting_exercises
      - file: book/beyond/24_pca
        sections:
          - file: book/exercises/24_pca_exercises
      - file: book/beyond/25_fairness
        sections:
          - file: book/exercises/25_fairness_exercises
  - caption: Time, text and deep learning
    chapters:
      - file: book/deep/26_forecasting
        sections:
          - file: book/exercises/26_forecasting_exercises
      - file: book/deep/27_text
        sections:
          - file: book/exercises/27_text_exercises
      - file: book/deep/28_autodiff
        sections:
          - file: book/exercises/28_autodiff_exercises
      - file: book/deep/29_convolution
        sections:
          - file: book/exercises/29_convolution_exercises
      - file: book/deep/30_language_models
        sections:
          - file: book/exercises/30_language_models_exercises
      - file: book/deep/31_attention
        sections:
          - file: book/exercises/31_attention_exercises
  - caption: Assignments
    chapters:
      - file: book/assignments/index
      - file: book/assignments/classifier
      - file: book/assignments/network
      - file: book/assignments/houses
      - file: book/assignments/flights
      - file: book/assignments/oils
      - file: book/assignments/audit
        sections:
          - file: book/assignments/audit_analysis
      - file: book/assignments/project
        sections:
          - file: book/assignments/project_start
          - file: book/assignments/project_report
  - caption: Try it yourself
    chapters:
      - file: book/playground
      - file: book/progress
  - caption: Appendices
    chapters:
      - file: book/appendices/primer
      - file: book/appendices/tables
      - file: book/appendices/glossary
      - file: book/appendices/api
      - file: book/appendices/credits
