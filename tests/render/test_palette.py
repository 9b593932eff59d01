from generator.render.palette import disk_colours, luminance


def test_the_scale_only_darkens():
    lightness = [luminance(disk_colours()[disk]) for disk in range(1, 11)] + [luminance(disk_colours()[64])]
    assert lightness == sorted(set(lightness), reverse=True)
