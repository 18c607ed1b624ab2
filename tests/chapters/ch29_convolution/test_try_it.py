from tests.chapters.try_it import try_it


def test_solid_ink_has_no_stroke():
    assert try_it("29_convolution", 1).printed.count("[0. 0. 0.]") == 3


def test_a_move_inside_a_block_changes_nothing():
    assert try_it("29_convolution", 2).variables["pooled"].tolist() == [[6, 2], [3, 4]]


def test_smaller_filters_give_larger_maps_and_fewer_weights():
    assert try_it("29_convolution", 3).printed.splitlines()[1].split()[-3:] == ["26,", "26)", "80"]
