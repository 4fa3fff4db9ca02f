from moralflow.data.published import until_edited


def test_a_file_is_read_again_only_after_an_edit(tmp_path):
    reads, path = [], tmp_path / "a.txt"

    @until_edited
    def read(files, seed):
        reads.append(seed)
        return files[0][1].read_text()

    path.write_text("one")
    assert [read((("a", path),), seed) for seed in (0, 0, 1)] == ["one"] * 3
    path.write_text("three")
    assert read((("a", path),), 0) == "three"
    assert reads == [0, 1, 0]
