"""The quiz on k-means."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "One cluster holds the numbers 1 and 5, and another holds 10, 11 and 12. Each centre is "
        "at its cluster's mean. What is the sum of squared errors, SSE?",
        right={2 * 2**2 + 2 * 1**2: "The means are 3 and 11, so the SSE is 4 + 4 + 1 + 0 + 1."},
        wrong={
            2 + 2 + 1 + 1: "Those are the distances. Square each before adding.",
            10 / 5: "That is the mean squared distance. The SSE is the sum.",
        },
        otherwise="Find each mean, then add the squared distance from every number to its own.",
        topic="SSE and SSB getting better",
    ),
    choice(
        "Two runs of k-means on the same data, with the same k, both finish. One has a sum of "
        "squared errors (SSE) of 150 and the other of 400. What is the likeliest reason?",
        right={
            "They had different starts": "The second is in a local minimum, where neither an "
            "assignment nor a move helps. Keep the first, though it too may not be the best."
        },
        wrong={
            "The second needed more rounds": "It has finished: no example changes its cluster, so "
            "further rounds would repeat the last.",
            "The first has overfitted": "Both have k centres. The first has placed them better.",
            "They numbered the clusters differently": "Renaming clusters changes no distance.",
        },
        topic="the start matters",
    ),
    number(
        "A clustering has a sum of squares within clusters of SSE = 30, and a sum of squares "
        "between clusters of SSB = 70. Another clustering of the same data, with one more "
        "cluster, has SSE = 18. What is its SSB?",
        right={30 + 70 - 18: "The total, 100, depends only on the data, and not on the clusters."},
        wrong={
            70: "The total stays fixed, so the SSB must change when the SSE does.",
            70 - 12: "The two add up to a fixed total, so the SSB rises as the SSE falls.",
        },
        otherwise="What do you know about SSE + SSB?",
        topic="SSB, what is getting better",
    ),
    choice(
        "You run k-means with every k from 1 to 20 on 500 examples, and keep the k with the "
        "lowest sum of squared errors (SSE). Which will you almost certainly keep?",
        right={
            "The largest that you tried": "One more centre can always lower the SSE, even by "
            "halving a good cluster. Look at how fast it falls, or at the silhouette."
        },
        wrong={
            "The smallest that you tried": "With one centre the SSE is as large as it can be.",
            "The true number of groups": "The SSE goes on falling after that, only more slowly.",
            "The one at the elbow": "The elbow is where the fall slows. It is not a minimum.",
        },
        name="lowest_sse",
        topic="the elbow",
    ),
    number(
        "In online k-means, a centre moves as soon as an example joins its cluster. A cluster has "
        "three members and its centre is at 4. The number 12 joins it. Where is the centre now?",
        right={4 + (12 - 4) / 4: "It has four members now, so it moves a quarter of the way."},
        wrong={
            (4 + 12) / 2: "The old centre stands for three members, and the newcomer for one.",
            4 + (12 - 4) / 3: "Count the newcomer too: the cluster now has four members.",
        },
        otherwise="The three old members add up to 12. Take the mean of all four.",
        tolerance=0.01,
    ),
    choice(
        "You ask k-means for three clusters in points that are spread evenly over a disc. What "
        "happens?",
        right={
            "You get three tidy wedges": "k-means always returns k clusters. Getting them is no "
            "evidence that the data has groups."
        },
        wrong={
            "Two clusters come out empty": "Three centres give a lower SSE than one, so all three "
            "are put to use.",
            "The centres may circle for ever": "The SSE falls until nothing changes, on any data.",
            "You get three nested rings": "Rings would share one mean, and the boundary between "
            "two centres is always straight.",
        },
        name="even_disc",
    ),
    choice(
        "Some penguins of three species are measured, and k-means finds three clusters among "
        "them. The clusters have a lower sum of squared errors (SSE) than the three species "
        "have. What follows?",
        right={
            "The species are not the tightest partition": "The SSE measures compactness alone. "
            "The groups that matter to a biologist need not be the most compact."
        },
        wrong={
            "Some birds may have been mislabelled": "Species can overlap in these measurements, "
            "even if every label is correct.",
            "More starts would find the species": "More starts can only lower the SSE "
            "further, and the species have a higher one.",
        },
    ),
    in_words(
        "A colleague runs k-means with k = 5 on some customers, finds that the sum of squares "
        "between clusters (SSB) is 85% of the total, and reports five well-separated kinds of "
        "customer. What is wrong, and what would you check?",
        answer="The SSB measures how far the centres are from the overall mean, not whether "
        "there are gaps between clusters. Cutting one even cloud into five pieces also "
        "gives a large SSB. I would plot the clusters, and compare the silhouette and the "
        "SSE for several k with those of simulated data that has no groups.",
        name="five_kinds",
    ),
]
