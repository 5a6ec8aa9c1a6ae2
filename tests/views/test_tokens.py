def test_reloading_the_page_makes_no_second_token(table):
    client, url = table.client(table.mara), table.url("tokens")
    assert "boon_" in client.post(url, {"name": "Bot"}).text
    again = client.post(url, {"name": "Bot"})
    assert "You already have “Bot”" in again.text
    assert table.mara.tokens.count() == 1
