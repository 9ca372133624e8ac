group-dealing = Mazzetti e giri
