from django.urls import path

from campaigns.views import accounts, campaigns, joining, offline, people, server, way_across

in_campaign = [
    path("people", people.people, name="people"),
    path("people/add", people.add, name="add-players"),
    path("people/links", people.seat_links, name="seat-links"),
    path("people/<uuid:player>", people.seat, name="seat"),
    path("people/<uuid:player>/rename", people.rename, name="rename-seat"),
    path("people/<uuid:player>/invite", people.invite, name="invite-guest"),
    path("people/<uuid:player>/reissue", people.reissue, name="reissue"),
    path("people/<uuid:player>/appoint", people.appoint, name="appoint-gm"),
    path("people/<uuid:player>/step-down", people.step_down, name="step-down"),
    path("people/<uuid:player>/hand-over", people.hand_over, name="hand-over"),
    path("people/<uuid:player>/retire", people.retire, name="retire-seat"),
    path("people/<uuid:player>/reinstate", people.reinstate, name="reinstate-seat"),
    path("people/<uuid:player>/merge", people.merge, name="merge-seat"),
    path("stay-here", way_across.decline, name="stay-here"),
    path("leave", people.leave, name="leave"),
    path("archive", campaigns.archive, name="archive-campaign"),
    path("unarchive", campaigns.unarchive, name="unarchive-campaign"),
]

outside = [
    path("", campaigns.front, name="front"),
    path("campaigns", campaigns.listing, name="campaigns"),
    path("campaigns/new", campaigns.new, name="new-campaign"),
    path("join/<path:token>", joining.join, name="join"),
    path("paste-link", joining.paste, name="paste-link"),
    path("sign-in", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out", accounts.sign_out, name="sign-out"),
    path("account", accounts.account, name="account"),
    path("account/device", accounts.second_device, name="second-device"),
    path("account/sign-out-elsewhere", accounts.sign_out_elsewhere, name="sign-out-elsewhere"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("seats", offline.seats, name="own-seats"),
    path("server", server.status, name="server"),
    path("server/live", server.live_trial, name="server-live-trial"),
    path("server/backup", server.download_backup, name="download-backup"),
]
