from tosguard.lab.library_benchmark import benchmark_library


def test_the_benchmark_measures_both_targets_in_a_library_of_its_own(home):
    figures = benchmark_library(None, contracts=2, words=150, documents=20)
    assert figures["contracts"] == 2
    assert figures["folder_seconds"] > figures["analysis_seconds"] > 0
    growth = figures["searching_ms_with_20"] / figures["searching_ms_with_2"]
    assert figures["searching_for_ten_times_the_documents"] == growth
    assert not home.exists()
