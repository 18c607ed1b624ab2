"""The quiz on hierarchies and DBSCAN."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "What is the complete-linkage distance between the clusters {1, 4} and {6, 11}?",
        right={11 - 1: "Complete linkage takes the furthest pair, 1 and 11."},
        wrong={
            6 - 4: "That is the closest pair, which single linkage takes.",
            (5 + 10 + 2 + 7) / 4: "That is the mean over the four pairs: average linkage.",
        },
        otherwise="List the four distances from a member of one to a member of the other.",
    ),
    number(
        "A dendrogram of six examples has merges at the heights 1, 2, 3, 8 and 9. How many "
        "clusters does a cut at height 5 give?",
        right={6 - 3: "Three merges lie below the cut, and each leaves one cluster fewer."},
        wrong={2: "Two merges are undone. Undoing the first already turns one cluster into two."},
        otherwise="Start from six clusters, and make only the merges below the cut.",
        name="count_the_cut",
    ),
    choice(
        "Two leaves stand side by side at the bottom of a dendrogram. What does that tell you?",
        right={
            "Nothing about how alike they are": "Branches can swap places. Follow the tree up "
            "from both leaves, and read the height at which the paths meet."
        },
        wrong={
            "They are each other's nearest": "They may belong to branches that meet only at the "
            "very top.",
            "They share a cluster at every cut": "The boundary between two clusters has to fall "
            "between some pair of adjacent leaves.",
        },
    ),
    choice(
        "Two large clouds are joined by a thin trail of points. Asked for two clusters, which "
        "method is most likely to put both clouds in one?",
        right={
            "Single linkage": "It merges clusters as soon as any two of their points are close, "
            "so it follows the trail."
        },
        wrong={
            "Ward's linkage": "Merging two large, distant clouds raises the SSE enormously, so "
            "Ward leaves that to the last.",
            "Complete linkage": "It looks at the furthest pair, which the trail brings no closer.",
            "k-means": "A few points between the clouds hardly move the two means.",
        },
        topic="the linkage decides, chaining",
    ),
    choice(
        "In DBSCAN with `min_samples=5`, a point has only two other points within `eps`. One of "
        "them is a core point. What kind of point is the first one?",
        right={
            "A border point": "It has too few neighbours to be core, but it joins the cluster of "
            "its core neighbour. The cluster does not spread through it."
        },
        wrong={
            "A core point": "It counts three neighbours with itself, and would need five.",
            "A noise point": "Noise has no core point within reach, and this point has one.",
        },
        name="which_role",
    ),
    choice(
        "In DBSCAN, you raise the radius `eps` and keep `min_samples` the same. Which of these "
        "can never happen?",
        right={
            "There is more noise": "Neighbourhoods only grow. A core point stays core, so every "
            "point that was in a cluster still is."
        },
        wrong={
            "There are more clusters": "It can: a loose group that was noise may become a cluster.",
            "There are fewer clusters": "It can: two clusters may come close enough to merge.",
            "There are fewer border points": "It can: a border point may become core.",
        },
    ),
    choice(
        "DBSCAN marks eight measurements as noise. What should you conclude about them?",
        right={
            "They have few close neighbours": "That is all it means, and only for these settings. "
            "Look at them: they may be errors, or the most interesting examples that you have."
        },
        wrong={
            "They are probably errors": "A rare event can be measured perfectly.",
            "They have the largest or smallest values": "A point in the gap between two clusters "
            "is noise, with ordinary values of every feature.",
            "They form one more cluster": "They share the label -1, but may lie far apart.",
        },
    ),
    in_words(
        "Single linkage and DBSCAN both join points that are a short step apart. Why does "
        "a thin trail between two clouds mislead the first and not the second?",
        answer="Single linkage can continue from any point, so it follows the trail from one cloud "
        "to the other. DBSCAN continues only from core points, which have many neighbours. "
        "Points on a thin trail have too few, so they are border points or noise, and the "
        "cluster stops growing there.",
        name="thin_trail",
    ),
]
